//! Solves numbers puzzles: `echo 25 50 75 100 3 6 952 | cargo run --release --example solve`.
//!
//! Each line is tiles, then a target. Each answer is the nearest value, a tab, and a method with
//! the fewest tiles. The solver's time, best of three runs a puzzle, goes to standard error.

mod puzzles;

use std::error::Error;

use on_target_engine::numbers::Puzzle;

fn main() -> Result<(), Box<dyn Error>> {
    puzzles::answer_each(Puzzle::nearest, |_, method| format!("{}\t{method}", method.value()))
}
