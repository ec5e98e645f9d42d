//! Findings about races, and about the tasks that are based on them.

mod analysis;
mod observation;
mod stones;

pub use observation::{RaceMistake, RaceObservation};
pub use stones::{compute_stones, is_stone_of_previous_round};
