//! Guess the Number: corner a secret with higher-or-lower replies.
//!
//! ```
//! use on_target_engine::guess::{Game, Host, Range, Reply, Tracking};
//!
//! let range = Range::new(1, 100).unwrap();
//! let mut game = Game::new(range, Host::Devious, Tracking::Shown, "any seed");
//! while game.guess(game.remaining().middle()) != Ok(Reply::Correct) {}
//! assert_eq!(game.turns().len() as u32, range.par());
//! ```

mod game;
mod halving;
pub mod marks;
mod range;
mod review;
mod trace;

pub use game::{Game, GuessError, Host, Reply, Tracking, Turn};
pub use halving::{Conflict, Halving};
pub use range::{HIGHEST, LOWEST, Level, Range, RangeError};
pub use review::{HINT_STAGES, Luck, Quality, Reviewed};
pub use trace::{Line, SearchRace, TraceRow};
