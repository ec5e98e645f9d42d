//! The race's links, moves, daily puzzle and lessons.

mod daily;
pub(super) mod lessons;
mod moves;
mod problem;
mod rules;
mod settings;

pub use moves::{RaceMove, TaskMove, list_race_moves, list_task_moves};
pub use problem::RaceProblem;
pub use settings::{Player, RaceMode, RaceSettings};
