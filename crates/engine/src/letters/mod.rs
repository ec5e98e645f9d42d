//! The Countdown letters round and the conundrum.
//!
//! Letters are lower-case `a` to `z` throughout. Tiles are dealt without the word list, so they
//! can show while it loads; everything that judges or suggests a word takes a [`Dictionary`].
//!
//! ```
//! use on_target_engine::letters::*;
//! use on_target_engine::{SeededRng, Strength};
//! # let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../public/");
//! # let fetch = |path: &str| std::fs::read_to_string(format!("{folder}{path}")).unwrap();
//!
//! // Pick tiles one at a time, or all at once. The piles last a whole match.
//! let mut rng = SeededRng::new("5B", "letters");
//! let mut piles = Piles::new();
//! let mut picks = Picks::new();
//! while let Some(pile) = picks.computer_pick(&mut rng) {
//!     piles.draw(&mut picks, pile, &mut rng).unwrap();
//! }
//! assert!(picks.rack().is_some());
//! assert_eq!(piles.deal(2, &mut rng), Err(VowelsOutOfRange { fewest: 3, most: 5 }));
//!
//! // Judge a word.
//! let words = Dictionary::read(&fetch(WORDS_FILE)).unwrap();
//! let rack = Rack::new("G, N, A, I, L, T, E, R, X").unwrap();
//! assert_eq!(words.check(&rack, " Triangle ").unwrap().points(), 8);
//! assert_eq!(words.check(&rack, "giant's"), Err(Refusal::NotALetter('\'')));
//! assert_eq!(words.check(&rack, "angles"), Err(Refusal::NotThere('s')));
//! assert_eq!(words.check(&rack, "glarn"), Err(Refusal::NotInList));
//! assert_eq!(words.allow(&rack, "glarn").unwrap().points(), 5);
//!
//! // Hint, play and reveal.
//! assert_eq!(words.longest_common(&rack), 8);
//! assert_eq!(words.hints(&rack)[0], Hint::Length(8));
//! assert!(words.computer_word(&rack, Strength::Easy, &mut rng).is_some());
//! let best = words.best_words(&rack, 5)[0];
//! assert!(meaning(&fetch(&meaning_file(best.text())), best.text()).is_some());
//!
//! // A conundrum.
//! let conundrum = Conundrum::deal(&words, None, &mut rng).unwrap();
//! assert!(conundrum.check(&words, conundrum.answer().text()).is_ok());
//! ```
//!
//! # Safe to project
//!
//! Racks, scrambles, suggestions and meanings are safe as they come. What a pupil types or taps
//! is not: cover it while [`Dictionary::hides`] says so (or [`is_blocked`], until the words have
//! loaded), and clear it on [`Refusal::Blocked`]. A [`Refusal`] holds no more of it than one letter.

mod american;
mod check;
mod conundrum;
mod dictionary;
mod difficulty;
mod first_edition;
mod hints;
mod meanings;
mod opponent;
mod piles;
mod rack;
mod safety;
mod spelling;
mod word;
pub mod worksheets;

pub use american::{British, Spelling};
pub use check::Refusal;
pub(crate) use conundrum::CONUNDRUM_POINTS;
pub use conundrum::{Conundrum, ConundrumError};
pub use dictionary::{DamagedWords, Dictionary, WORDS_FILE};
pub use hints::Hint;
pub use meanings::{Meaning, meaning, meaning_file};
pub use piles::{PickRefused, Picks, Pile, Piles, VOWELS, VowelsOutOfRange, usual_vowels};
pub use rack::{Rack, RackError};
pub use safety::{is_blocked, reads_rudely};
pub use spelling::folded;
pub use word::{Familiarity, Word};

/// The tiles in a dealt rack, and so the letters in the longest word.
pub const TILES: usize = 9;

/// The fewest letters in a word or an entered rack.
pub const SHORTEST: usize = 3;
