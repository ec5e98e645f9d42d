//! Marks for the guessing game. Each is `None` until it is settled.

use super::{Game, Halving};
use crate::marks::{Mark, Reason};

/// What each guess over par costs, in percent.
pub const OVER_PAR_COST: u32 = 20;

pub fn compute_mark(game: &Game) -> Option<Mark> {
    let over = game.over_par().max(0) as u32;
    let earned = 100_u32.saturating_sub(OVER_PAR_COST * over);
    let reason = if over == 0 { Reason::WithinPar } else { Reason::OverPar };
    (game.is_over() || earned == 0).then(|| Mark::new(earned, reason))
}

pub fn compute_halving_mark(game: &Halving) -> Option<Mark> {
    game.is_over().then(|| Mark::new(100, Reason::Hosted))
}
