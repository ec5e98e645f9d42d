//! The checks of `cargo xtask test`, and the cross-browser check.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::build::{self, Profile};
use crate::shell::{Run, Shell, say};
use crate::tools;

/// A name, and the commands that are timed under it.
type Stage = (&'static str, &'static [&'static str]);

const FORMAT_AND_LINT: Stage = (
    "Formatters, ESLint and TypeScript",
    &[
        "cargo fmt --all --check",
        "cargo fmt --all --manifest-path fuzz/Cargo.toml --check",
        "cargo fmt --all --manifest-path crates/xtask/tools/Cargo.toml --check",
        "prettier --check --log-level warn .",
        "eslint --max-warnings 0",
        "tsc --project tsconfig.json",
        "tsc --project tsconfig.worker.json",
    ],
);

/// The app is compiled only for the browser. The release profile shares its compiled macros.
const APP_CLIPPY: Stage = (
    "Clippy on the app",
    &["cargo clippy --locked --package on-target --target wasm32-unknown-unknown --profile web \
       -- -D warnings"],
);

const NATIVE_CLIPPY: Stage = (
    "Clippy on the crates",
    &[
        "cargo clippy --locked --workspace --exclude on-target --all-targets --all-features \
         -- -D warnings",
        "cargo clippy --manifest-path fuzz/Cargo.toml --no-default-features -- -D warnings",
    ],
);

const NATIVE_TESTS: Stage =
    ("Native tests", &["cargo test --locked --workspace --exclude on-target --all-features"]);

/// Records how long each stage takes.
#[derive(Default)]
struct StageTimer {
    durations: Mutex<Vec<(&'static str, Duration)>>,
}

impl StageTimer {
    fn time_stage<T>(&self, name: &'static str, stage: impl FnOnce() -> Result<T>) -> Result<T> {
        say(name);
        let start_time = Instant::now();
        let result = stage();
        self.durations
            .lock()
            .expect("no stage runs under the lock")
            .push((name, start_time.elapsed()));
        result
    }

    fn run_stage(&self, shell: &Shell, (name, commands): Stage) -> Result<()> {
        self.time_stage(name, || commands.iter().try_for_each(|line| shell.command(line).run()))
    }

    fn print_durations(self) {
        say("Durations; the release build runs beside the native stages");
        for (name, duration) in self.durations.into_inner().unwrap_or_default() {
            let seconds = duration.as_secs();
            eprintln!("{:>4}:{:02}  {name}", seconds / 60, seconds % 60);
        }
    }
}

pub fn run_all_checks(playwright_arguments: &[&str]) -> Result<()> {
    let timer = StageTimer::default();
    let result = timer.time_stage("All checks", || run_stages(&timer, playwright_arguments));
    timer.print_durations();
    result.inspect(|()| say("All checks passed"))
}

fn run_stages(timer: &StageTimer, playwright_arguments: &[&str]) -> Result<()> {
    let shell = timer.time_stage("Tools", || {
        let mut shell = tools::install_build_tools()?;
        tools::install_wasm_split(&mut shell)?;
        tools::install_linters(&shell)?;
        tools::install_browser(&shell)?;
        Ok(shell)
    })?;
    timer.run_stage(&shell, FORMAT_AND_LINT)?;
    // Most of the release build runs on one core.
    thread::scope(|scope| {
        let release_build = scope.spawn(|| {
            timer.time_stage("Release build", || build::site(Profile::Release))?;
            timer.run_stage(&shell, APP_CLIPPY)
        });
        timer.run_stage(&shell, NATIVE_CLIPPY)?;
        timer.time_stage("Clippy on the tools", || tools::lint_tools(&shell))?;
        timer.run_stage(&shell, NATIVE_TESTS)?;
        release_build.join().ok().context("the release build panicked")?
    })?;
    timer.time_stage("Browser tests", || {
        shell.command("playwright test").args(playwright_arguments).run()
    })
}

pub fn check_other_browsers() -> Result<()> {
    let mut shell = tools::install_build_tools()?;
    tools::install_other_browsers(&mut shell)?;
    build::site(Profile::Release)?;
    shell.command("node --test-reporter=spec tests/other-browsers/main.js").run()?;
    say("Screenshots are in target/other-browsers/");
    Ok(())
}
