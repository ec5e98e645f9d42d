//! Simulated students, who play an activity through real sessions and submit it.

mod activity;
mod countdown;
mod guess;
mod importing;
mod race;
mod strategy;

pub use activity::{create_student_device, play_activity};
pub use importing::{import_and_mark, list_rows, mark_all};
