//! The guessing game's links, moves, daily puzzle and lessons.

pub(super) mod lessons;
mod moves;
mod settings;

pub use moves::GuessMove;
pub use settings::{GuessSettings, SecretRange, YOUNG_NUMBERS};
