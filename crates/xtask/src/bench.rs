//! Benchmarks the release build in Chromium, alone or against another revision.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::build::{self, Profile};
use crate::shell::{Run, Shell, say};
use crate::tools;

const TOOLS_MANIFEST: &str = "crates/xtask/tools/Cargo.toml";
/// Its path in revisions that have no `crates/`.
const FIRST_TOOLS_MANIFEST: &str = "xtask/tools/Cargo.toml";
const BUILD_FILES: &str = "xtask Cargo.toml Cargo.lock Trunk.toml package.json package-lock.json";

pub fn run_benchmarks(arguments: &[&str]) -> Result<()> {
    let mut benchmark_names = arguments.to_vec();
    let revision = match arguments.iter().position(|&argument| argument == "--against") {
        Some(index) => {
            let revision = arguments.get(index + 1).context("--against needs a Git revision")?;
            benchmark_names.drain(index..=index + 1);
            Some(revision)
        }
        None => None,
    };
    let shell = tools::install_build_tools()?;
    tools::install_browser(&shell)?;
    let mut benchmark = shell.command("node tests/bench/main.js");
    if let Some(revision) = revision {
        benchmark.arg("--baseline").arg(build_revision(&shell, revision)?);
    }
    build::site(Profile::Release)?;
    say("Measuring; keep the machine otherwise idle");
    benchmark.args(benchmark_names).run()
}

/// Builds `revision` with its own `xtask`, once, and returns the directory of its site.
fn build_revision(shell: &Shell, revision: &str) -> Result<PathBuf> {
    let commit = (shell.command("git rev-parse --verify --quiet --end-of-options"))
        .arg(format!("{revision}^{{commit}}"))
        .read()
        .with_context(|| format!("{revision} is not a revision of this repository"))?;
    let checkout_directory = Path::new("target/revisions").join(&commit);
    let site_directory = checkout_directory.join("dist");
    if !site_directory.exists() {
        say(&format!("Building {revision} in {}", checkout_directory.display()));
        if !checkout_directory.exists() {
            shell.command("git clone --quiet --no-checkout .").arg(&checkout_directory).run()?;
        }
        let run_in_checkout =
            |line: &str| shell.command(line).current_dir(&checkout_directory).run();
        run_in_checkout(&format!("git checkout --quiet --force {commit}"))?;
        // An older revision installs its tools from lock files that may no longer resolve.
        let manifests = [TOOLS_MANIFEST, FIRST_TOOLS_MANIFEST];
        if !manifests.iter().any(|path| checkout_directory.join(path).exists()) {
            let find_commit =
                format!("git log -1 --format=%H --diff-filter=A -- {FIRST_TOOLS_MANIFEST}");
            let tools_commit = shell.command(&find_commit).read()?;
            run_in_checkout(&format!("git checkout --quiet {tools_commit} -- {BUILD_FILES}"))?;
        }
        run_in_checkout("cargo xtask build")?;
    }
    Ok(site_directory)
}
