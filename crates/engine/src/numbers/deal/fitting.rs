//! Whether any of the show's selections needs just so many tiles for a target.
//!
//! Tiles that make the target too easily spoil every selection that holds them, so most
//! selections need never be solved.

use crate::numbers::Deal;
use crate::numbers::selection::{LARGE_TILES, SMALL_TILES, large_count};
use crate::numbers::solver::Search;

pub(super) struct Fitting<'a> {
    pub deal: &'a Deal,
    pub target: u64,
    pub needs: u32,
}

impl Fitting<'_> {
    pub fn exists(&self) -> bool {
        let mut pool = [&SMALL_TILES[..], &LARGE_TILES].concat();
        pool.reverse();
        self.extend(&mut Vec::new(), &pool, &pool)
    }

    /// First the tiles that make the target, and then the rest from whatever those have left.
    fn extend(&self, chosen: &mut Vec<u64>, rest: &[u64], pool: &[u64]) -> bool {
        let (count, large) = (chosen.len() as u32, large_count(chosen));
        let has_room = |asked: u32| large <= asked && count - large <= 6 - asked;
        if !self.deal.large.is_none_or(has_room) || self.makes(chosen, self.needs - 1) {
            return false;
        }
        let mut left = Vec::new();
        if count == self.needs {
            if !self.makes(chosen, count) {
                return false;
            }
            left = pool.to_vec();
            for tile in chosen.iter() {
                left.iter().position(|it| it == tile).map(|place| left.remove(place));
            }
        }
        let rest = if count == self.needs { &left } else { rest };
        count == 6
            || (0..rest.len()).filter(|&at| at == 0 || rest[at - 1] != rest[at]).any(|at| {
                chosen.push(rest[at]);
                let fits = self.extend(chosen, &rest[at + 1..], pool);
                chosen.pop();
                fits
            })
    }

    fn makes(&self, tiles: &[u64], most: u32) -> bool {
        !tiles.is_empty()
            && self.target <= self.deal.ceiling(tiles)
            && Search::new(tiles, self.deal.operations)
                .shortest([self.target].into_iter(), most)
                .is_some()
    }
}
