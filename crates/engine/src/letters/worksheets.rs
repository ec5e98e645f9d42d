//! A page of racks or conundrums at one difficulty.

use super::{Conundrum, Dictionary, Rack};
use crate::worksheets::{Difficulty, deal_distinct};

pub fn deal_racks(words: &Dictionary, difficulty: Difficulty, seed: &str) -> Vec<Rack> {
    deal_distinct(10, seed, Rack::eq, |_, rng| words.deal_rack(difficulty, rng))
}

pub fn deal_conundrums(words: &Dictionary, difficulty: Difficulty, seed: &str) -> Vec<Conundrum> {
    let same_answer = |one: &Conundrum, other: &Conundrum| one.answer() == other.answer();
    deal_distinct(10, seed, same_answer, |_, rng| Conundrum::deal(words, Some(difficulty), rng))
}
