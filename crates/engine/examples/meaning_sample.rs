//! Draws one of the best words from each of many racks, until 500 have shown a meaning, and prints
//! those with their meanings, to be judged.
//!
//! `cargo run --release -p on-target-engine --example meaning_sample SEED`

mod words;

use std::io::{self, Write};

use on_target_engine::SeededRng;
use on_target_engine::letters::{Piles, usual_vowels};

const SAMPLE: usize = 500;

/// As many as the app reveals.
const BEST_WORDS: usize = 4;

fn main() -> io::Result<()> {
    let Some(seed) = std::env::args().nth(1) else {
        eprintln!("usage: meaning_sample SEED");
        std::process::exit(2);
    };
    words::unless_cut_off(print_sample(&seed))
}

fn print_sample(seed: &str) -> io::Result<()> {
    let (list, mut out) = (words::dictionary()?, io::stdout().lock());
    let mut rng = SeededRng::new(seed, "meaning sample");
    let (mut shown, mut rare, mut without) = (0, 0, 0);
    while shown < SAMPLE {
        let rack = Piles::new().deal(usual_vowels(&mut rng), &mut rng);
        let best = list.best_words(&rack.expect("a usual count is allowed"), BEST_WORDS);
        let Some(&word) = rng.pick(&best) else { continue };
        let Some(meaning) = words::shown(word)? else {
            without += 1;
            continue;
        };
        writeln!(out, "{}\t{meaning}", word.text())?;
        shown += 1;
        rare += usize::from(!word.is_common());
    }
    eprintln!("{shown} meanings, {rare} of rare words; {without} more words drawn had none");
    Ok(())
}
