//! A teacher's activity, and one student's attempt at it. This module reaches every game.

mod attempt;
mod definition;

pub use attempt::{Attempt, MAX_SUSPEND_DATA_LENGTH};
pub use definition::{Activity, MAX_ROUNDS};
