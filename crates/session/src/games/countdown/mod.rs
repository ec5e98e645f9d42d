//! Countdown: the numbers round, the letters round, the conundrum, and matches of them.

mod hints;
mod input;
mod model;
mod numbers;
mod permissions;
mod play;
mod records;
mod replay;
mod timing;

pub use hints::CountdownHint;
pub use input::{CountdownError, CountdownInput, CountdownUi};
pub use model::Countdown;
pub use records::{SHOW_DEMONSTRATION, get_best_match_score};
pub use replay::{CountdownBetterAnswer, CountdownEvent, UnreachableGoal};
