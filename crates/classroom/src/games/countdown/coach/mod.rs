//! The numbers coach: short sets of puzzles on one topic, selected for the student's skill.
//! `docs/numbers-coach.md` explains it.

mod example;
mod practice_set;
mod progress;
mod record;
mod selection;
mod skill;

pub use example::{Slide, SlideContent, create_worked_example};
pub use practice_set::PracticeSet;
pub use progress::Progress;
pub use selection::PuzzleSelection;
pub use skill::{SET_SIZE, SkillModel, get_typical_ease};
