use crate::Colour;
use crate::letters::{self, Pile};
use crate::numbers;

/// Anything that can happen in a round. It is made by whoever the round's phase names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Large(u32),
    Pick(Pile),
    /// A whole rack at once.
    Vowels(usize),
    DealConundrum,
    Step(numbers::Move),
    Undo,
    Method(String),
    Word(String),
    /// A word that is not in the list, kept for the other player to rule on.
    Appeal(String),
    Allow(bool),
    /// A value, or the length of a word, once time is up.
    Declare(u64),
    Pass,
    Buzz(Colour),
    TimeUp,
    Reveal,
    NextRound,
}

/// A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// Make the same move again once the word list has loaded.
    #[error("the word list is not loaded")]
    NeedsWords,
    #[error("the move is not allowed in this phase")]
    NotNow,
    #[error(transparent)]
    Deal(numbers::DealRefusal),
    #[error(transparent)]
    Pick(letters::PickRefused),
    #[error(transparent)]
    Vowels(letters::VowelsOutOfRange),
    /// The given scramble spells no word.
    #[error("the scramble spells no word")]
    NoConundrum,
    #[error(transparent)]
    Step(numbers::MoveRefusal),
    #[error(transparent)]
    Method(numbers::MethodRefusal),
    #[error(transparent)]
    Word(letters::Refusal),
    /// A declaration must lie in this range.
    #[error("the declaration must be in {lowest}..={highest}")]
    Declaration { lowest: u64, highest: u64 },
    /// The method's value, or the word's length, is not what was declared.
    #[error("declared {declared}, but the answer gives {given}")]
    NotAsDeclared { declared: u64, given: u64 },
}
