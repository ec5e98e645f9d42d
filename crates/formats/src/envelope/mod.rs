//! Data that is transferred as one piece of text: a student's submission, or a game with its log.
//! `docs/stored-data.md` describes it.
//!
//! ```
//! use on_target_formats::envelope::{Payload, SharedGame, scan_envelopes};
//! use on_target_formats::games::GAME_PATHS;
//! use on_target_formats::link::{GameLink, Query};
//!
//! let link = GameLink::parse(GAME_PATHS[0][0], &Query::default()).unwrap().unwrap();
//! let game = SharedGame::new(&link, "5b", "30_2,10_5");
//! let envelope = game.encode().unwrap();
//!
//! let email = format!("> Look at this: {}.", envelope.as_str());
//! let found = scan_envelopes(&email).next().unwrap();
//! assert_eq!(found.envelope.unwrap().decode(), Ok(Payload::Game(game)));
//! ```

mod class_file;
mod encoding;
mod log_line;
mod payload;
mod scanner;
mod shared_game;
mod submission;

pub use class_file::{format_class_file, parse_class_name};
pub use encoding::{Envelope, MAX_PAYLOAD_BYTES};
pub use payload::Payload;
pub use scanner::{EnvelopeMatch, scan_envelopes};
pub use shared_game::SharedGame;
pub use submission::{Submission, SubmittedRound};
