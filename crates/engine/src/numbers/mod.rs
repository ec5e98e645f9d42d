//! The Countdown numbers round.
//!
//! A [`Deal`] holds the settings and deals a [`Puzzle`]. A player answers with a [`Method`], typed
//! or tapped out on a [`Working`].
//!
//! ```
//! use on_target_engine::numbers::{Deal, Hint, Move, Operation, Operations, Puzzle, Working};
//! use on_target_engine::{SeededRng, Strength};
//!
//! // Deal. `Deal::check` refuses the same settings without dealing.
//! let settings = Deal { large: Some(2), needs: Some(4), ..Deal::default() };
//! let dealt = settings.deal(&mut SeededRng::new("5B", "numbers")).unwrap();
//! assert_eq!(dealt.nearest().tile_count(), 4);
//!
//! // Type a method.
//! let puzzle = Puzzle::new(&[100, 25, 6, 7, 3, 9], 632, Operations::All).unwrap();
//! let typed = puzzle.check("100 x 6 = 600 + 25 = 625").unwrap();
//! assert_eq!(typed.to_string(), "100 × 6 + 25");
//! assert_eq!(puzzle.points(typed.value()), 5);
//!
//! // Or tap it out, with hints.
//! let mut working = Working::new(&puzzle);
//! let step = working.play(Move { first: 0, operation: Operation::Multiply, second: 2 }).unwrap();
//! assert_eq!(step.to_string(), "100 × 6 = 600");
//! assert_eq!(working.closest().value(), 600);
//! assert!(matches!(working.hint(), Hint::Reachable { goal: 632, steps_left: 2, .. }));
//!
//! // Reveal, explore, or let the computer try.
//! assert_eq!(puzzle.friendliest().to_string(), "100 × 6 + 25 + 7");
//! assert_eq!(puzzle.natural().technique().id(), "adjust");
//! assert!(puzzle.chance() > 0.9);
//! assert!(puzzle.solutions().len() > 1);
//! assert_eq!(puzzle.reach(999).fewest_tiles(632), Some(4));
//! let attempt = puzzle.attempt(Strength::Medium, &mut SeededRng::new("5B", "numbers computer"));
//! assert!(puzzle.check(&attempt.to_string()).is_ok());
//! ```

mod advice;
mod brackets;
mod computer;
mod deal;
mod forecast;
mod hint;
mod junior;
mod method;
mod puzzle;
mod selection;
mod solver;
mod step;
mod technique;
mod working;
pub mod worksheets;
mod written;

pub use advice::{Advice, BuiltOn};
pub use brackets::{BracketHint, Pair};
pub use deal::{Deal, DealRefusal};
pub use hint::Hint;
pub use method::Method;
pub(crate) use puzzle::junior_points;
pub use puzzle::{AnswerForm, Puzzle, PuzzleRefusal, points};
pub use selection::{LARGE_TILES, selections};
pub use solver::Reach;
pub use step::{Operation, Operations, Step, StepFault, StepRefusal};
pub use technique::{Fact, Technique};
pub use working::{Move, MoveRefusal, Slot, Working};
pub use written::{BracketSlip, Key, MAX_BRACKET_DEPTH, MAX_METHOD_LENGTH, MethodRefusal, Order};
