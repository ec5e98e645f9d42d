//! Reads a word on each line. Prints whether it scores, a tab, and the meaning that the app shows.
//!
//! `echo whale | cargo run --release -p on-target-engine --example meaning`

mod words;

use std::io::{self, BufRead, Write};

use on_target_engine::letters::folded;

fn main() -> io::Result<()> {
    words::unless_cut_off(print_meanings())
}

fn print_meanings() -> io::Result<()> {
    let (list, mut out) = (words::dictionary()?, io::stdout().lock());
    for line in io::stdin().lock().split(b'\n') {
        match list.find(folded(&String::from_utf8_lossy(&line?)).trim()) {
            Some(word) => writeln!(out, "yes\t{}", words::shown(word)?.unwrap_or_default())?,
            None => writeln!(out, "no\t")?,
        }
    }
    Ok(())
}
