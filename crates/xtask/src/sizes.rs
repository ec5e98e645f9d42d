//! The download budgets, measured on what is in dist/.

use std::fs;

use anyhow::{Result, ensure};
use flate2::Compression;

use crate::pack::{files_under, gzip};

const FIRST_PLAY_BUDGET: usize = 500_000;
const SINGLE_FILE_BUDGET: usize = 2_600_000;

/// How the paths start of everything a browser asks for before the first card can be played.
const FIRST_PLAY: [&str; 5] =
    ["index.html", "assets/app.", "assets/lexend.", "manifest.json", "icons/icon.svg"];

pub fn check() -> Result<()> {
    let (mut first_play, mut whole_site) = (0, 0);
    for path in files_under("dist")? {
        let bytes = fs::read(format!("dist/{path}"))?;
        whole_site += bytes.len();
        if FIRST_PLAY.iter().any(|start| path.starts_with(start)) {
            let size = gzip(&bytes, Compression::default())?.len().min(bytes.len());
            print(size, &path);
            first_play += size;
        }
    }
    let first_pieces =
        files_under("dist/assets/languages")?.into_iter().filter(|it| it.contains("-first."));
    let size = |path: String| Ok((fs::read(format!("dist/assets/languages/{path}"))?.len(), path));
    let largest = first_pieces.map(size).collect::<Result<Vec<_>>>()?.into_iter().max();
    let (size, path) = largest.unwrap_or_default();
    print(size, &format!("{path}, the largest language"));
    first_play += size;
    let single_file = fs::read("dist/on-target.html")?.len();
    print(first_play, "gzipped, until the first card can be played");
    print(single_file, "on-target.html, the single file");
    print(whole_site, "the whole site, as kept for offline use");

    within(first_play, FIRST_PLAY_BUDGET, "the first download")?;
    within(single_file, SINGLE_FILE_BUDGET, "the single file")
}

fn within(size: usize, budget: usize, what: &str) -> Result<()> {
    ensure!(size <= budget, "{what} is {size} bytes, over its budget of {} kB", budget / 1000);
    Ok(())
}

fn print(size: usize, what: &str) {
    println!("{:>8.1} kB  {what}", size as f64 / 1000.0);
}
