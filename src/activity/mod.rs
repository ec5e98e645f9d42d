//! A teacher's activity as a student sees it: one marked round at a time, then a summary.

mod attempt;
mod delivery;
mod delivery_status;
mod feedback;
mod marking_guide;
mod round;
mod round_text;
mod screen;
mod students;
mod submission;
mod summary;

pub use marking_guide::list_distinct_rules;
pub use screen::{ActivityScreen, ActivitySource};
