//! Rows of numbers and signs that make their target only with brackets.

use super::{Deal, DealRefusal, SHOW_TARGETS};
use crate::SeededRng;
use crate::numbers::brackets::{Signs, bracketings, plain_value};
use crate::numbers::{Method, Operation, Operations, Puzzle, Step, junior, selection};

/// Far more draws than any settings have ever taken.
const DRAWS: u32 = 2000;
/// Two numbers have nowhere to put brackets.
const SHORTEST: u32 = 3;

impl Deal {
    pub(super) fn check_row(&self) -> Result<(), DealRefusal> {
        let count = self.tiles.as_ref().map_or(self.row_length(), |tiles| tiles.len() as u32);
        match self {
            _ if count < SHORTEST => Err(DealRefusal::NoBracketsNeeded),
            Self { tiles: None, target: Some(_), .. } => Err(DealRefusal::BracketsWithoutTiles),
            &Self { large: Some(large), .. } if large > count => {
                Err(DealRefusal::TooFewTiles { needs: large, tiles: count })
            }
            _ => Ok(()),
        }
    }

    /// The signs follow from the tiles and target alone, so a link that gives those gives the row.
    pub(super) fn row(&self, rng: &mut SeededRng) -> Option<Puzzle> {
        let (tiles, target) = match (&self.tiles, self.target) {
            (Some(tiles), Some(target)) => (tiles.clone(), target),
            (Some(tiles), None) => (tiles.clone(), self.row_target(tiles, rng)?),
            (None, _) => (0..DRAWS).find_map(|_| {
                let large = self.large.unwrap_or(self.junior.is_none().into());
                let mut tiles = selection::draw(self.row_length() as usize, large as usize, rng);
                rng.shuffle(&mut tiles);
                self.row_target(&tiles, rng).map(|target| (tiles, target))
            })?,
        };
        let in_order = |tiles: &[u64]| {
            let methods = bracketings(tiles, Signs::Any(self.operations), Some(target));
            let rank = |it: &Method| (!self.is_kind(it), it.pairs().len(), it.signs());
            let signs = methods.into_iter().filter(needs_brackets).min_by_key(rank)?.signs();
            Some(Puzzle::new(tiles, target, self.operations).ok()?.with_signs(signs))
        };
        // Given tiles may make the target only in another order, or without some of them.
        in_order(&tiles).or_else(|| {
            let solutions = Puzzle::new(&tiles, target, self.operations).ok()?.solutions();
            let mut exact = solutions.into_iter().filter(|it| it.value() == target);
            in_order(&exact.find(needs_brackets)?.tiles())
        })
    }

    fn row_length(&self) -> u32 {
        self.needs.unwrap_or(if self.junior == Some(20) { SHORTEST } else { 4 })
    }

    fn row_target(&self, tiles: &[u64], rng: &mut SeededRng) -> Option<u64> {
        let highest = self.junior.unwrap_or(*SHOW_TARGETS.end());
        let lowest = match self.junior {
            _ if self.operations == Operations::AddSubtract || self.tiles.is_some() => 1,
            Some(highest) => *junior::targets(highest, self.operations).start(),
            None => *SHOW_TARGETS.start(),
        };
        let mut methods = bracketings(tiles, Signs::Any(self.operations), None);
        methods.retain(|it| {
            (lowest..=highest).contains(&it.value()) && self.is_kind(it) && needs_brackets(it)
        });
        rng.pick(&methods).map(Method::value)
    }

    /// The brackets are the point, so the arithmetic is light, and every number does something.
    fn is_kind(&self, method: &Method) -> bool {
        let is_kind = |step: &Step| {
            let (a, b) = match step.operation {
                Operation::Multiply => (step.left, step.right),
                Operation::Divide => (step.right, step.result),
                Operation::Add | Operation::Subtract => (2, 2),
            };
            let is_known = match self.junior {
                Some(_) => a.max(b) <= 10,
                None => a.min(b) <= 12 || a.min(b) == 25,
            };
            a.min(b) > 1 && is_known && step.result <= self.junior.unwrap_or(1200)
        };
        method.steps().iter().all(is_kind)
    }
}

fn needs_brackets(method: &Method) -> bool {
    plain_value(&method.tiles(), &method.signs()) != Some(method.value())
}
