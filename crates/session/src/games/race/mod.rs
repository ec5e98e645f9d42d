//! The race, and the tasks about races. They are separate implementations, so that the plain race
//! does not link the tasks.

mod demonstration;
mod plan;
mod play;
mod replay;
pub mod stars;
mod tally;
mod task;
mod task_replay;

pub use demonstration::{SHOW_DEMONSTRATION, create_demonstration};
pub use plan::{PlanInput, PlanUi};
pub use play::{HOP_MS, Race};
pub use replay::{RaceBetterAnswer, RaceEvent};
pub use tally::Tally;
pub use task::{RaceTask, TASK_HINT_STAGES};
pub use task_replay::{TaskBetterAnswer, TaskEvent};
