use std::ops::RangeInclusive;

use super::{Method, Operation, Operations};

/// Tiles and a target, within the limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    tiles: Vec<u64>,
    target: u64,
    operations: Operations,
    answer: AnswerForm,
    /// Between the tiles, where the answer is to place brackets.
    signs: Vec<Operation>,
}

/// How a method must be given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AnswerForm {
    #[default]
    Any,
    /// One expression, so that the pupil writes the brackets.
    Expression,
    /// The tiles and signs stand in a row, and the pupil places the brackets.
    Brackets,
}

/// Each holds what was given; the constants of [`Puzzle`] say what is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleRefusal {
    #[error("tile count {0} is out of range")]
    TileCount(usize),
    #[error("tile {0} is out of range")]
    Tile(u64),
    #[error("target {0} is out of range")]
    Target(u64),
}

/// The show's score for a value this far from the target.
pub fn points(distance: u64) -> u32 {
    match distance {
        0 => 10,
        1..=5 => 7,
        6..=10 => 5,
        _ => 0,
    }
}

pub(crate) fn junior_points(distance: u64, method: &Method) -> u32 {
    match distance {
        0 => 10,
        1 if method.tile_count() > 1 => 7,
        2 if method.tile_count() > 1 => 5,
        _ => 0,
    }
}

impl Puzzle {
    pub const TILE_COUNTS: RangeInclusive<usize> = 2..=6;
    pub const TILES: RangeInclusive<u64> = 1..=999;
    pub const TARGETS: RangeInclusive<u64> = 1..=9999;

    pub fn new(tiles: &[u64], target: u64, operations: Operations) -> Result<Self, PuzzleRefusal> {
        check_tiles(tiles)?;
        check_target(target)?;
        Ok(Self {
            tiles: tiles.to_vec(),
            target,
            operations,
            answer: AnswerForm::Any,
            signs: Vec::new(),
        })
    }

    pub fn in_one_expression(self) -> Self {
        Self { answer: AnswerForm::Expression, ..self }
    }

    pub(super) fn with_signs(self, signs: Vec<Operation>) -> Self {
        Self { answer: AnswerForm::Brackets, signs, ..self }
    }

    pub fn answer_form(&self) -> AnswerForm {
        self.answer
    }

    /// The signs between the tiles, if the answer is to place brackets.
    pub fn signs(&self) -> Option<&[Operation]> {
        (self.answer == AnswerForm::Brackets).then_some(&self.signs)
    }

    /// In the order they were dealt or entered.
    pub fn tiles(&self) -> &[u64] {
        &self.tiles
    }

    pub fn target(&self) -> u64 {
        self.target
    }

    pub fn operations(&self) -> Operations {
        self.operations
    }

    /// How many of the tiles are 25, 50, 75 or 100.
    pub fn large_count(&self) -> u32 {
        super::selection::large_count(&self.tiles)
    }

    pub fn distance(&self, value: u64) -> u64 {
        value.abs_diff(self.target)
    }

    /// The show's score for making `value`.
    pub fn points(&self, value: u64) -> u32 {
        points(self.distance(value))
    }

    /// The score where the target is small. Nearly any tile is within the show's 10 of it, so an
    /// answer must be within 2, and have a step in it.
    pub fn junior_points(&self, method: &Method) -> u32 {
        junior_points(self.distance(method.value()), method)
    }

    /// The positive values at `distance` from the target, the lower first.
    pub(super) fn values_at(&self, distance: u64) -> impl Iterator<Item = u64> + Clone {
        let below = (1..self.target).contains(&distance).then(|| self.target - distance);
        below.into_iter().chain([self.target + distance])
    }
}

pub(super) fn check_tiles(tiles: &[u64]) -> Result<(), PuzzleRefusal> {
    if !Puzzle::TILE_COUNTS.contains(&tiles.len()) {
        return Err(PuzzleRefusal::TileCount(tiles.len()));
    }
    match tiles.iter().find(|tile| !Puzzle::TILES.contains(tile)) {
        Some(&tile) => Err(PuzzleRefusal::Tile(tile)),
        None => Ok(()),
    }
}

pub(super) fn check_target(target: u64) -> Result<(), PuzzleRefusal> {
    if Puzzle::TARGETS.contains(&target) { Ok(()) } else { Err(PuzzleRefusal::Target(target)) }
}
