//! Times the word search against a plain scan of the list, and measures the computer's play.
//!
//! `cargo run --release -p on-target-engine --example letters_bench`

use std::hint::black_box;
use std::time::Instant;

use on_target_engine::letters::{Dictionary, Familiarity, Piles, Rack, Word, usual_vowels};
use on_target_engine::{SeededRng, Strength};

const RACKS: usize = 1000;
const LIST: &str = include_str!("../../../public/words/words.txt");

fn main() {
    let words = Dictionary::read(LIST).expect("the word list is whole");
    let mut rng = SeededRng::new("benchmark", "letters");
    let deal = |_| Piles::new().deal(usual_vowels(&mut rng), &mut rng).expect("a usual count");
    let racks: Vec<Rack> = (0..RACKS).map(deal).collect();
    println!("reading the list: {:.1} ms", microseconds(|| Dictionary::read(LIST)) / 1000.0);

    let (mut scan, mut worst) = (0.0, 0.0_f64);
    for rack in &racks {
        assert_eq!(words.all_words(rack).len(), plain_scan(&words, rack).len());
        scan += microseconds(|| plain_scan(&words, rack));
        worst = worst.max(microseconds(|| words.all_words(rack)));
    }
    // One pass over different racks, so that no rack finds its own words already in the cache.
    let search =
        microseconds(|| racks.iter().map(|rack| words.all_words(rack).len()).sum::<usize>());
    println!("plain scan: mean {:.0} us", scan / RACKS as f64);
    println!("search: mean {:.1} us, worst {worst:.1} us", search / RACKS as f64);
    println!("the search is {:.0} times faster", scan / search);

    for strength in [Strength::Easy, Strength::Medium, Strength::Hard] {
        let played = racks.iter().filter_map(|rack| words.computer_word(rack, strength, &mut rng));
        let letters: usize = played.map(|word| word.length()).sum();
        println!("{strength:?} computer: mean word {:.1} letters", letters as f64 / RACKS as f64);
    }
}

/// The best of three runs.
fn microseconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e6
    };
    (0..3).map(time).fold(f64::INFINITY, f64::min)
}

/// Tries every word against a count of the rack's letters.
fn plain_scan(words: &Dictionary, rack: &Rack) -> Vec<Word> {
    let mut tiles = [0_i8; 26];
    rack.letters().bytes().for_each(|letter| tiles[usize::from(letter - b'a')] += 1);
    let fits = |word: &&Word| {
        let mut left = tiles;
        word.text().bytes().all(|letter| {
            let count = &mut left[usize::from(letter - b'a')];
            *count -= 1;
            *count >= 0
        })
    };
    let suggested = words.words().iter().filter(|word| word.familiarity() != Familiarity::Quiet);
    suggested.filter(fits).copied().collect()
}
