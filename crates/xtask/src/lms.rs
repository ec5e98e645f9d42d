//! Runs an exported package in Open edX's real SCORM player, which is installed once from PyPI.

use std::fs;

use anyhow::{Context, Result};

use crate::build::{self, Profile};
use crate::shell::{Run, Shell, say};
use crate::tools;

const REQUIREMENTS: &str = "tests/open-edx/requirements.txt";

pub fn check(profile: Profile) -> Result<()> {
    let mut shell = tools::install_build_tools()?;
    tools::install_browser(&shell)?;
    player(&mut shell)?;
    build::site(profile)?;
    say("Playing in Open edX's SCORM player");
    shell.command("playwright test --config tests/open-edx").run()?;
    say("Open edX published the right grades");
    Ok(())
}

/// Leaves a Python that has the player first on the shell's PATH.
fn player(shell: &mut Shell) -> Result<()> {
    let folder = tools::get_cache_directory()?.join("open-edx");
    let (stamp, wanted) = (folder.join("installed.txt"), fs::read(REQUIREMENTS)?);
    let _lock = tools::lock_cache()?;
    let is_installed = fs::read(&stamp).is_ok_and(|installed| installed == wanted);
    if !is_installed {
        say(&format!("Installing Open edX's SCORM player in {}", folder.display()));
        let python = ["python3", "python"].into_iter().find(|python| is_recent(shell, python));
        let python = python.context("Python 3.11 or later is needed, with its venv module")?;
        shell.command(&format!("{python} -m venv --clear")).arg(&folder).run()?;
    }
    shell.prefer(folder.join(if cfg!(windows) { "Scripts" } else { "bin" }));
    if !is_installed {
        let install = "python -m pip install --quiet --disable-pip-version-check --requirement";
        shell.command(install).arg(REQUIREMENTS).run()?;
        fs::write(stamp, wanted)?;
    }
    Ok(())
}

fn is_recent(shell: &Shell, python: &str) -> bool {
    let test = "import sys; assert sys.version_info >= (3, 11)";
    shell.command(python).args(["-c", test]).output().is_ok_and(|output| output.status.success())
}
