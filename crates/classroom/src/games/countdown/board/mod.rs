//! The class board: one puzzle for the whole class, and a tournament of such puzzles. It is saved
//! at every change.

mod action;
mod claim;
mod controller;
mod puzzle;
mod record;
mod solutions;
mod timer;
mod tournament;

pub use action::{BoardAction, BoardError};
pub use claim::{Claim, ClaimError};
pub use controller::Board;
pub use puzzle::{BoardContent, BoardPuzzle, CheckedAnswer, Reveal};
pub use timer::BoardTimer;
pub use tournament::{Team, Tournament};
