//! Guess the Number. A person guessing and the computer guessing are separate implementations.

mod demonstration;
mod halving;
mod play;
mod replay;

pub use demonstration::{SHOW_DEMONSTRATION, create_demonstration};
pub use halving::{Halving, RejectedReply};
pub use play::{Guess, RejectedGuess, get_best_guess_count};
