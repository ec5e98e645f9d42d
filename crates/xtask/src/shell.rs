//! Running other programs, with the tools installed so far on their PATH.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub struct Shell {
    path: Vec<PathBuf>,
}

impl Shell {
    pub fn new() -> Self {
        let mut path = vec![root().join("node_modules").join(".bin")];
        path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
        Self { path }
    }

    pub fn prefer(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    pub fn has(&self, program: &str) -> bool {
        self.find(program).is_some()
    }

    /// A command from words split at spaces. Add paths with `arg`, since they may hold spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.args(words).env("PATH", env::join_paths(&self.path).unwrap_or_default());
        command
    }

    /// What a command prints, or `None` if it is missing or fails.
    pub fn ask(&self, line: &str) -> Option<String> {
        self.command(line).stderr(Stdio::null()).read().ok()
    }

    fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        self.path
            .iter()
            .flat_map(|folder| {
                endings.iter().map(move |end| folder.join(format!("{program}{end}")))
            })
            .find(|file| file.is_file())
    }
}

pub trait Run {
    fn run(&mut self) -> Result<()>;
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start {}", name(self)))?;
        ensure!(status.success(), "{} failed", name(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stdout(Stdio::piped()).spawn().and_then(|job| job.wait_with_output());
        let output = output.with_context(|| format!("cannot start {}", name(self)))?;
        ensure!(output.status.success(), "{} failed", name(self));
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }
}

/// The top of the checkout.
pub fn root() -> PathBuf {
    // Asked at run time, because a build may be shared between checkouts.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).ancestors().nth(2).map(Path::to_owned).unwrap_or_default()
}

pub fn say(step: &str) {
    eprintln!("==> {step}");
}

fn name(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words = std::iter::once(program).chain(command.get_args());
    format!("`{}`", words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" "))
}
