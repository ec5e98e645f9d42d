use std::error::Error;

use on_target_engine::Colour;
use on_target_engine::typed::NotANumber;
use on_target_formats::GameError;

/// Why a move was rejected. The game is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("the move is not allowed in this position")]
    NotAllowed,
    /// The move can be made again once the word list has loaded.
    #[error("the word list is not loaded")]
    DictionaryNotLoaded,
    #[error(transparent)]
    NotANumber(NotANumber),
    /// An error that only one game has. See [`MoveError::downcast_ref`].
    #[error(transparent)]
    Game(GameError),
}

impl MoveError {
    pub fn from_game<E: Error + Eq + Send + Sync + 'static>(error: E) -> Self {
        Self::Game(GameError::new(error))
    }

    /// The error, if it has a game's own type `E`.
    pub fn downcast_ref<E: Error + 'static>(&self) -> Option<&E> {
        let Self::Game(error) = self else { return None };
        error.downcast_ref()
    }
}

/// Why a command was not applied. The game and its log are unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("seat {0:?} may not take this action now")]
    WrongSeat(Colour),
    #[error("expected sequence {expected}, received {actual}")]
    SequenceGap { expected: u32, actual: u32 },
    #[error("the log has a different action at sequence {0}")]
    Conflict(u32),
    #[error(transparent)]
    Move(#[from] MoveError),
}

/// The log contains a word, so it can be replayed only once the word list has loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the word list is not loaded")]
pub struct DictionaryNotLoaded;

/// Why a saved game cannot be resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResumeError {
    #[error("the word list is not loaded")]
    DictionaryNotLoaded,
    #[error("the log has a malformed or illegal entry")]
    IllegalMove,
}

impl From<MoveError> for ResumeError {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::DictionaryNotLoaded => Self::DictionaryNotLoaded,
            MoveError::NotAllowed | MoveError::NotANumber(_) | MoveError::Game(_) => {
                Self::IllegalMove
            }
        }
    }
}
