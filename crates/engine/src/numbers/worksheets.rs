//! A page of numbers puzzles at one difficulty.

use super::{AnswerForm, Deal, Operations, Puzzle, Technique};
use crate::worksheets::{Difficulty, deal_distinct};

/// Eight puzzles. The second half needs a tile more than the first.
pub fn deal_puzzles(difficulty: Difficulty, seed: &str) -> Vec<Puzzle> {
    deal_distinct(8, seed, has_same_target, |index, rng| {
        let needs = [2, 4, 5][difficulty as usize] + index / 4;
        Deal { large: Some(rng.between(1, 2)), needs: Some(needs), ..Deal::default() }
            .deal(rng)
            .ok()
    })
}

/// Eight puzzles that call for one technique. The second half needs a tile more, where it can.
pub fn deal_technique_puzzles(
    technique: Technique,
    difficulty: Difficulty,
    seed: &str,
) -> Vec<Puzzle> {
    deal_distinct(8, seed, has_same_target, |index, rng| {
        let deal =
            |needs| Deal { technique: Some(technique), needs: Some(needs), ..Deal::default() };
        let most = 3 + difficulty as u32 + index / 4;
        (2..=most).rev().map(deal).find(|deal| deal.check().is_ok())?.deal(rng).ok()
    })
}

/// Eight rows that need brackets: small numbers, then with a large one, then longer.
pub fn deal_bracket_puzzles(difficulty: Difficulty, seed: &str) -> Vec<Puzzle> {
    deal_distinct(8, seed, has_same_target, |index, rng| {
        let needs = Some([3, 3, 4][difficulty as usize] + index / 4);
        let junior = (difficulty == Difficulty::Easy).then_some(50);
        Deal { answer: AnswerForm::Brackets, needs, junior, ..Deal::default() }.deal(rng).ok()
    })
}

/// Eight puzzles up to 20 with only + and −, up to 50, or up to 100.
pub fn deal_junior_puzzles(difficulty: Difficulty, seed: &str) -> Vec<Puzzle> {
    let operations =
        if difficulty == Difficulty::Easy { Operations::AddSubtract } else { Operations::All };
    let deal =
        Deal { junior: Some(Deal::JUNIOR[difficulty as usize]), operations, ..Deal::default() };
    deal_distinct(8, seed, has_same_target, |_, rng| deal.deal(rng).ok())
}

fn has_same_target(one: &Puzzle, other: &Puzzle) -> bool {
    one.target() == other.target()
}
