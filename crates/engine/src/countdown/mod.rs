//! Countdown as it is played: who picks, who answers when, and who scores.
//!
//! A single round is a [`Game`] whose programme has one round in it.
//!
//! ```
//! use on_target_engine::Colour;
//! use on_target_engine::countdown::{Game, Move, Opponent, Programme};
//! use on_target_engine::numbers::Deal;
//!
//! let deal = Deal { tiles: Some(vec![100, 6, 25, 7]), target: Some(632), ..Deal::default() };
//! let mut game = Game::new(Programme::Numbers(deal), Opponent::None, "any seed");
//! game.play(Move::TimeUp, None).unwrap();
//! game.play(Move::Declare(625), None).unwrap();
//! assert!(game.play(Move::Method("100 × 6".into()), None).is_err());
//! game.play(Move::Method("100 × 6 + 25".into()), None).unwrap();
//! assert_eq!(game.score(Colour::Blue), 5);
//! ```

mod answering;
mod computer;
mod game;
pub mod marks;
mod moves;
mod programme;
mod round;

pub use game::Game;
pub use moves::{Move, Refusal};
pub use programme::{Format, Kind, LettersDeal, Opponent, Programme, SHOW_SECONDS};
pub use round::{Answer, Phase, Round, Table};
