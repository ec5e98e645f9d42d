//! Countdown in the classroom.

pub mod board;
pub mod coach;

mod analysis;

pub use analysis::{CountdownMistake, CountdownObservation};
