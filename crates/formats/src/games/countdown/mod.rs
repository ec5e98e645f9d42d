//! Countdown's links, moves, daily puzzles, worksheets and lessons, and the links and records of
//! the class board, the coach and the solver.

mod board;
mod coach;
mod daily;
mod deal;
pub(super) mod lessons;
mod moves;
mod practice;
mod problem;
mod settings;
mod worksheet;

pub use board::{BoardLink, MAX_BOARD_ROUNDS, MAX_TEAMS};
pub use coach::{CoachLink, CoachTopic};
pub(super) use deal::parse_solver_query;
pub use deal::{parse_puzzle, parse_rack, parse_tiles};
pub use practice::{
    MAX_PRACTICE_ATTEMPTS, MAX_PRACTICE_FILE_BYTES, PracticeAttempt, PracticeHistory,
};
pub use problem::CountdownProblem;
pub use settings::{CountdownSettings, find_unreachable_target};
pub use worksheet::CountdownSheet;
