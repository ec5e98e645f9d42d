//! Grades numbers puzzles: `echo 75 8 3 10 7 1 624 | cargo run --release --example grade`.
//!
//! Each line is tiles, then a target. Each answer is the chance that a practised player finds the
//! target, a tab, and the technique that the coach would teach for it. The forecast's time, best of
//! three runs a puzzle, goes to standard error.

mod puzzles;

use std::error::Error;

use on_target_engine::numbers::Puzzle;

fn main() -> Result<(), Box<dyn Error>> {
    puzzles::answer_each(Puzzle::chance, |puzzle, chance| {
        format!("{chance:.5}\t{}", puzzle.natural().technique().id())
    })
}
