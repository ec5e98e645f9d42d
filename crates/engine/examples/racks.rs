//! Deals COUNT racks as in a match, and prints each with a longest word.
//!
//! `cargo run --release -p on-target-engine --example racks 5000`

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use on_target_engine::SeededRng;
use on_target_engine::letters::{Dictionary, Piles, Word, usual_vowels};

/// The letters rounds in the longest match.
const RACKS_PER_MATCH: u32 = 10;

fn main() -> ExitCode {
    let Some(count) = std::env::args().nth(1).and_then(|count| count.parse().ok()) else {
        eprintln!("usage: racks COUNT");
        return ExitCode::from(2);
    };
    match print_racks(count) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("racks: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn print_racks(count: u32) -> io::Result<()> {
    let words = Dictionary::read(include_str!("../../../public/words/words.txt"))
        .map_err(|_| io::Error::other("the word list is damaged; run `cargo xtask words`"))?;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut rng = SeededRng::new("racks", "letters");
    let mut piles = Piles::new();
    let (mut letters, mut triples) = (0, 0);
    for dealt in 0..count {
        if dealt % RACKS_PER_MATCH == 0 {
            piles = Piles::new();
        }
        let rack = piles.deal(usual_vowels(&mut rng), &mut rng).expect("a usual count is allowed");
        let found = words.all_words(&rack);
        let (tiles, longest) = (rack.letters(), found.first().map_or("", Word::text));
        writeln!(out, "{tiles}\t{longest}")?;
        letters += longest.len();
        triples += u32::from(tiles.chars().any(|letter| tiles.matches(letter).count() >= 3));
    }
    out.flush()?;
    let racks = f64::from(count.max(1));
    let (mean, percent) = (letters as f64 / racks, 100.0 * f64::from(triples) / racks);
    eprintln!("mean longest word {mean:.2}, triples in {percent:.1}% of racks");
    Ok(())
}
