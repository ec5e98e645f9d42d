//! A game's log, analysed step by step. Nothing here names a game.

mod analysis;
mod step;
mod timeline;

pub use analysis::GameReplay;
pub use step::{LogViolation, Rejection, ReplayEvent, ReplayStep};
pub use timeline::Replay;
