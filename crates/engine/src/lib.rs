//! The rules, hints, opponents and marks of On Target.
//!
//! Nothing here knows of a page, a clock, storage or entropy: seeds, the word list and "time is
//! up" arrive as arguments. Functions return facts and typed refusals for the app to word.
//! Each module opens with a tour.

pub mod countdown;
pub mod guess;
pub mod letters;
pub mod marks;
pub mod numbers;
pub mod race;
pub mod typed;
pub mod worksheets;

mod colour;
mod hints;
mod seeded_rng;
mod spoken;
mod strength;

pub use colour::{ByColour, Colour};
pub use hints::Hints;
pub use seeded_rng::SeededRng;
pub use strength::Strength;
