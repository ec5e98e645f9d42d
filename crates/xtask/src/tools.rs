//! Finds each tool, or installs it in a cache that all of this user's checkouts share.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use crate::pack::{files_under, format_hash};
use crate::shell::{Run, Shell, say};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

const NODE_MAJOR_VERSION: u32 = 26;
const GECKODRIVER_VERSION: &str = "0.37.1";

/// The workspace whose lock file pins every tool that is compiled.
const TOOLS_DIRECTORY: &str = "crates/xtask/tools";

/// Returns a shell with every tool that a development build needs.
pub fn install_build_tools() -> Result<Shell> {
    let mut shell = Shell::new();
    install_node_packages(&shell)?;
    install_wasm_target(&shell)?;
    let selection = "--package trunk --package on-target-tools";
    compile_programs(&mut shell, &["trunk", "wasm-bindgen"], selection)?;
    Ok(shell)
}

pub fn install_wasm_split(shell: &mut Shell) -> Result<()> {
    compile_programs(shell, &["wasm-split"], "--bin wasm-split --features split")
}

/// Runs Clippy on the tools' own sources. The cache keeps their checked dependencies.
pub fn lint_tools(shell: &Shell) -> Result<()> {
    shell
        .command("cargo clippy --locked --workspace --features split --target-dir")
        .arg(get_cache_directory()?.join("target"))
        .args(["--", "-D", "warnings"])
        .current_dir(TOOLS_DIRECTORY)
        .run()
}

pub fn install_linters(shell: &Shell) -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if shell.ask(&format!("cargo {subcommand} --version")).is_none() {
            say(&format!("Installing {component}"));
            shell.command("rustup component add").arg(component).run()?;
        }
    }
    Ok(())
}

pub fn install_browser(shell: &Shell) -> Result<()> {
    let _lock = lock_cache()?;
    if can_start_browser(shell) {
        return Ok(());
    }
    ensure!(env::var_os("ON_TARGET_BROWSER").is_none(), "ON_TARGET_BROWSER does not start");

    say("Installing Playwright's Chromium");
    if shell.command("playwright install --no-shell chromium").run().is_ok()
        && can_start_browser(shell)
    {
        return Ok(());
    }
    if shell.has("apt-get") {
        say("That did not work; installing the system's chromium package");
        install_apt_packages(shell, "chromium")?;
        // It halves the time that the tests take, but not every system has it.
        install_apt_packages(shell, "chromium-headless-shell").ok();
    }
    ensure!(
        can_start_browser(shell),
        "install Chromium or Chrome, and set ON_TARGET_BROWSER to it"
    );
    Ok(())
}

/// Installs the system's Firefox and WebKit, their WebDrivers, and a display server for WebKit.
pub fn install_other_browsers(shell: &mut Shell) -> Result<()> {
    let _lock = lock_cache()?;
    for (program, packages) in [
        ("firefox", "firefox-esr"),
        ("WebKitWebDriver", "webkit2gtk-driver"),
        ("xvfb-run", "xvfb xauth"),
    ] {
        if !shell.has(program) {
            ensure!(shell.has("apt-get"), "install {program}; in Debian it comes with {packages}");
            say(&format!("Installing the system's {packages}"));
            install_apt_packages(shell, packages)?;
        }
    }
    let prefix = get_cache_directory()?.join(format!("geckodriver-{GECKODRIVER_VERSION}"));
    shell.prefer(prefix.join("bin"));
    if !shell.has("geckodriver") {
        ensure!(shell.has("micromamba"), "put geckodriver or micromamba on PATH");
        // micromamba refuses the directory that an interrupted installation leaves.
        fs::remove_dir_all(&prefix).ok();
        shell
            .command("micromamba create --yes --quiet --override-channels --channel conda-forge")
            .args([&format!("geckodriver={GECKODRIVER_VERSION}"), "--prefix"])
            .arg(prefix)
            .run()?;
    }
    Ok(())
}

fn can_start_browser(shell: &Shell) -> bool {
    shell.ask("node tests/support/browser.js").is_some()
}

fn install_node_packages(shell: &Shell) -> Result<()> {
    let version = shell.ask("node --version").unwrap_or_default();
    ensure!(
        parse_major_version(&version) >= Some(NODE_MAJOR_VERSION) && shell.has("npm"),
        "Node.js {NODE_MAJOR_VERSION} or later is required, with npm; `node --version` printed {version:?}"
    );
    let stamp_path = "node_modules/.installed-lock.json";
    let lock_file = fs::read("package-lock.json")?;
    if fs::read(stamp_path).ok().as_ref() != Some(&lock_file) {
        say("Installing the JavaScript packages");
        shell.command("npm ci --include=dev --ignore-scripts --no-audit --no-fund").run()?;
        fs::write(stamp_path, lock_file)?;
    }
    Ok(())
}

fn parse_major_version(version: &str) -> Option<u32> {
    version.strip_prefix('v')?.split_once('.')?.0.parse().ok()
}

pub fn install_wasm_target(shell: &Shell) -> Result<()> {
    let library_directory =
        shell.ask(&format!("rustc --print target-libdir --target {WASM_TARGET}"));
    if library_directory.is_some_and(|directory| Path::new(&directory).is_dir()) {
        return Ok(());
    }
    let _lock = lock_cache()?;
    say("Installing Rust's WebAssembly target");
    shell.command("rustup target add").arg(WASM_TARGET).run()
}

/// Puts `programs` on the shell's PATH. If the cache lacks them, they are compiled from
/// `TOOLS_DIRECTORY` with the Cargo arguments in `selection`.
fn compile_programs(shell: &mut Shell, programs: &[&str], selection: &str) -> Result<()> {
    let cache_directory = get_cache_directory()?;
    let program_directory = cache_directory.join(format!("bin-{}", hash_tool_sources()?));
    let target_directory = cache_directory.join("target");
    let file_names = programs.iter().map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
    shell.prefer(program_directory.clone());

    let _lock = lock_cache()?;
    if file_names.clone().all(|name| program_directory.join(name).is_file()) {
        return Ok(());
    }
    say(&format!("Compiling {} in {}, once", programs.join(" and "), cache_directory.display()));
    shell
        .command(&format!("cargo build --locked {selection} --target-dir"))
        .arg(&target_directory)
        .current_dir(TOOLS_DIRECTORY)
        .run()?;
    fs::create_dir_all(&program_directory)?;
    for name in file_names {
        // A rename is atomic, so an interrupted copy is never taken for a program.
        let partial_path = program_directory.join("partial");
        fs::copy(target_directory.join("debug").join(&name), &partial_path)?;
        fs::rename(partial_path, program_directory.join(name))?;
    }
    Ok(())
}

fn hash_tool_sources() -> Result<String> {
    let directory = Path::new(TOOLS_DIRECTORY);
    let sources = files_under(directory.join("src"))?.into_iter().map(|path| format!("src/{path}"));
    let mut hasher = Sha256::new();
    for path in sources.chain(["Cargo.toml".into(), "Cargo.lock".into()]) {
        hasher.update(fs::read(directory.join(path))?);
    }
    Ok(format_hash(&hasher.finalize()))
}

fn install_apt_packages(shell: &Shell, packages: &str) -> Result<()> {
    let sudo = if shell.ask("id -u").as_deref() == Some("0") { "" } else { "sudo " };
    // One unreachable source fails the update, yet the others may have the package.
    shell.command(&format!("{sudo}apt-get update")).run().ok();
    let install = format!("{sudo}apt-get install --yes --no-install-recommends {packages}");
    shell.command(&install).env("DEBIAN_FRONTEND", "noninteractive").run()
}

/// Other checkouts may be installing too. They wait until the returned file is dropped.
pub fn lock_cache() -> Result<File> {
    let cache = get_cache_directory()?;
    fs::create_dir_all(&cache).with_context(|| format!("cannot create {}", cache.display()))?;
    let lock = File::create(cache.join("install.lock"))?;
    if lock.try_lock().is_err() {
        say("Waiting for another checkout to finish installing");
        lock.lock()?;
    }
    Ok(lock)
}

pub fn get_cache_directory() -> Result<PathBuf> {
    let setting = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let directory = setting("ON_TARGET_TOOLS").or_else(|| {
        let caches = setting("XDG_CACHE_HOME").or_else(|| setting("LOCALAPPDATA"));
        Some(caches.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("on-target"))
    });
    Ok(std::path::absolute(directory.context("set ON_TARGET_TOOLS to a directory for tools")?)?)
}

#[cfg(test)]
mod tests {
    use super::parse_major_version;

    fn find_locked_version<'a>(lock_file: &'a str, package: &str) -> &'a str {
        let name_line = format!("name = \"{package}\"");
        lock_file.lines().skip_while(|line| *line != name_line).nth(1).unwrap()
    }

    #[test]
    fn tools_and_app_lock_the_same_wasm_bindgen() {
        assert_eq!(
            find_locked_version(include_str!("../tools/Cargo.lock"), "wasm-bindgen-cli-support"),
            find_locked_version(include_str!("../../../Cargo.lock"), "wasm-bindgen"),
        );
    }

    #[test]
    fn node_version_parses_to_its_major_number() {
        assert_eq!(parse_major_version("v26.15.1"), Some(26));
        assert_eq!(parse_major_version(""), None);
    }
}
