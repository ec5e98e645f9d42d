//! Drives Trunk, which compiles the app and then hands its output to `pack`.

use std::net::TcpListener;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result};

use crate::shell::{Run, Shell, say};
use crate::{sizes, tools};

/// Tells `pack` that the site is for the development server, where a cache would hide edits.
pub const SERVING: &str = "ON_TARGET_SERVING";

const USUAL_PORT: u16 = 8080;

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Dev,
    Release,
}

pub fn site(profile: Profile) -> Result<()> {
    let mut trunk = trunk("build", profile)?;
    say("Building the site in dist/");
    trunk.run()?;
    if profile == Profile::Release { sizes::check() } else { Ok(()) }
}

pub fn serve(profile: Profile) -> Result<()> {
    tools::install_wasm_target(&Shell::new())?;
    // On a first run, each of these two compilations uses the core that the other leaves idle.
    let mut trunk = thread::scope(|scope| {
        if profile == Profile::Dev {
            scope.spawn(precompile_app);
        }
        trunk("serve --dist target/serve", profile)
    })?;
    let port = match env::var("ON_TARGET_PORT") {
        Ok(port) => port.parse().context("ON_TARGET_PORT is not a port number")?,
        Err(_) => free_port()?,
    };
    say("Building the app; its address follows when it is ready");
    trunk.args(["--port", &port.to_string()]).env(SERVING, "1");
    // Trunk takes this process's place, so that stopping the command stops the server.
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut trunk).into());
    #[cfg(not(unix))]
    trunk.run()
}

/// Trunk repeats this command, and reports any error then.
fn precompile_app() {
    Shell::new().ask(&format!("cargo build --target {} --bin on-target", tools::WASM_TARGET));
}

fn trunk(action: &str, profile: Profile) -> Result<Command> {
    let mut shell = tools::install_build_tools()?;
    if profile == Profile::Release {
        tools::install_wasm_split(&mut shell)?;
    }
    let mut trunk = shell.command(&format!("trunk --offline=true --skip-version-check {action}"));
    // Trunk refuses the customary NO_COLOR=1.
    if env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    if profile == Profile::Release {
        trunk.args(["--release=true", "--cargo-profile=web"]);
        trunk.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", path_remaps(&shell)?);
    }
    Ok(trunk)
}

/// Flags that keep the builder's folders out of panic messages. Our own paths are relative already.
fn path_remaps(shell: &Shell) -> Result<String> {
    shell.command("cargo fetch --quiet --target").arg(tools::WASM_TARGET).run()?;
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());

    let mut folders: Vec<_> =
        registries.into_iter().flatten().flatten().map(|e| e.path()).collect();
    folders.extend(shell.ask("rustc --print sysroot").map(PathBuf::from));
    folders.sort();

    let mut flags = Vec::new();
    for folder in folders.iter().map(|folder| folder.to_string_lossy()) {
        // Cargo splits this setting at spaces.
        if folder.contains(' ') {
            say(&format!("The path {folder} has a space, so it will show in panic messages"));
        } else {
            flags.push(format!("--remap-path-prefix={folder}="));
        }
    }
    Ok(flags.join(" "))
}

fn free_port() -> Result<u16> {
    let listen = |port: u16| TcpListener::bind(("127.0.0.1", port));
    Ok(listen(USUAL_PORT).or_else(|_| listen(0))?.local_addr()?.port())
}
