//! Sets up, builds and tests On Target.

mod bench;
mod build;
mod check;
mod lms;
mod pack;
mod package;
mod shell;
mod sizes;
mod tools;
#[cfg(feature = "words")]
mod words;

use std::process::ExitCode;

use anyhow::{Result, bail};

use build::Profile;

const USAGE: &str = "\
cargo xtask serve [--release]  Run the app on this computer and rebuild it as it changes
cargo xtask build [--dev]      Write the site to dist/; --dev is quick to build and large
cargo xtask package            Write the site as a zip, and the single file, to target/package/
cargo xtask test [ARGUMENTS]   Run every check; any arguments go to Playwright
cargo xtask browsers           Play each game in Firefox and WebKit
cargo xtask lms [--dev]        Check the grades that Open edX's SCORM player publishes
cargo xtask bench [NAMES]      Measure start, taps, drag and memory in Chromium;
                               --against REVISION compares with that commit
cargo xtask words              Prepare public/words/ afresh from its sources";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    match arguments {
        ["serve"] => build::serve(Profile::Dev),
        ["serve", "--release"] => build::serve(Profile::Release),
        ["build"] | ["build", "--release"] => build::site(Profile::Release),
        ["build", "--dev"] => build::site(Profile::Dev),
        ["test", playwright @ ..] => check::run_all_checks(playwright),
        ["package"] => package::write_packages(),
        ["browsers"] => check::check_other_browsers(),
        ["lms"] => lms::check(Profile::Release),
        ["lms", "--dev"] => lms::check(Profile::Dev),
        ["bench", arguments @ ..] => bench::run_benchmarks(arguments),
        ["words"] => words(),
        // Trunk calls this after each compilation.
        ["pack"] => pack::staged_site(),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a command. These are:\n{USAGE}", arguments.join(" ")),
    }
}

#[cfg(feature = "words")]
fn words() -> Result<()> {
    words::run()
}

#[cfg(not(feature = "words"))]
fn words() -> Result<()> {
    use shell::Run;
    let with_words = "cargo run --quiet --release --package xtask --features words -- words";
    shell::Shell::new().command(with_words).run()
}
