//! The race: Blue and Red take turns playing a card onto one shared total.
//!
//! ```
//! use on_target_engine::Colour;
//! use on_target_engine::race::{Game, Setup};
//!
//! let mut game = Game::new(Setup::default().check()?, Colour::Blue);
//! assert_eq!(game.winning_cards().iter().collect::<Vec<_>>(), [2]);
//! assert_eq!(game.stones(Colour::Blue), Some(vec![2, 8, 14, 20]));
//! game.play(2).unwrap();
//! assert_eq!(game.total(), 2);
//! # Ok::<(), on_target_engine::race::SetupError>(())
//! ```

mod challenge;
mod deck;
mod game;
mod gap;
mod hand;
mod hint;
pub mod marks;
mod openings;
mod opponent;
mod position;
mod prove;
mod review;
mod rules;
mod search;
mod sums;
mod task;
pub mod worksheets;

pub use challenge::{Challenge, INVESTIGATIONS, LADDER};
pub use game::{Game, Hop, PlayError};
pub use gap::{Gap, GapRefusal, GapVerdict, LONGEST_GAP};
pub use hand::{HIGHEST_CARD, Hand};
pub use hint::{Formula, HINT_STAGES, Hint, Pattern, Unusual};
pub use openings::{Opening, Openings};
pub use position::{Ending, Outcome};
pub use prove::{Answer, Plan, Refutation, Step, Verdict};
pub use review::{Review, Slip};
pub use rules::{Direction, HIGHEST_TOTAL, Last, MOST_COMBINATIONS, Rules, Setup, SetupError};
pub use sums::{Ask, Help, Question, Sum, SumSlip, Way};
pub use task::{Proving, Stating, Task};
