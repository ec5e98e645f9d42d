//! The letters round and the conundrum, against the word data that ships.

mod checking;
mod conundrums;
mod dealing;
mod released;
mod safety;
mod searching;
mod vocabulary;

use std::sync::LazyLock;

use on_target_engine::SeededRng;
use on_target_engine::letters::{Dictionary, Piles, Rack, WORDS_FILE, usual_vowels};

static WORDS: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::read(&fetch(WORDS_FILE)).unwrap());

fn fetch(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../../public/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn rack(letters: &str) -> Rack {
    Rack::new(letters).unwrap()
}

/// Racks as a long match deals them, with fresh piles every ten.
fn dealt(seed: &str, count: usize) -> Vec<Rack> {
    let mut rng = SeededRng::new(seed, "test");
    let mut piles = Piles::new();
    let deal = |index| {
        if index % 10 == 0 {
            piles = Piles::new();
        }
        piles.deal(usual_vowels(&mut rng), &mut rng).unwrap()
    };
    (0..count).map(deal).collect()
}

fn sorted(text: &str) -> Vec<u8> {
    let mut letters = text.as_bytes().to_vec();
    letters.sort();
    letters
}

/// The slow way to tell whether tiles spell a word: cross them off one by one.
fn spells(tiles: &str, word: &str) -> bool {
    let mut used = [false; 9];
    word.bytes().all(|letter| {
        let place = tiles.bytes().zip(used).position(|(tile, used)| tile == letter && !used);
        place.map(|place| used[place] = true).is_some()
    })
}
