//! A page of races at one difficulty.

use super::{Rules, Setup};
use crate::worksheets::{Difficulty, deal_distinct};

/// Three plain races, each with a higher card than the one before.
pub fn deal_races(difficulty: Difficulty, seed: &str) -> Vec<Rules> {
    let (highest, nearest, furthest) = [(2, 10, 15), (4, 18, 24), (6, 25, 40)][difficulty as usize];
    deal_distinct(
        3,
        seed,
        |one: &Rules, other| one.target == other.target,
        |index, rng| {
            Setup::plain(highest + index as u8, rng.between(nearest, furthest) as u8).check().ok()
        },
    )
}
