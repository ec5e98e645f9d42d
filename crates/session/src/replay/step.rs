use std::fmt::Debug;

use on_target_engine::Colour;

use crate::any_value::AnyValue;
use crate::error::MoveError;

#[derive(Clone, Debug, PartialEq)]
pub struct ReplayStep {
    pub event: ReplayEvent,
    pub seat: Option<Colour>,
    /// The thinking time before it.
    pub seconds: u32,
    /// How many entries of the log precede the next step.
    pub(super) entry_count: usize,
}

/// What an entry of a log means to a teacher.
#[derive(Clone, Debug, PartialEq)]
pub enum ReplayEvent {
    /// A value of the game's own event type. See [`ReplayEvent::downcast_ref`].
    Game(AnyValue),
    /// `text` is empty for a tap, and for blocked text.
    Rejected {
        text: String,
        error: Option<MoveError>,
    },
    Undone,
    Hint,
    Paused,
    Resumed,
}

impl ReplayEvent {
    pub fn from_game<E: Debug + PartialEq + Send + Sync + 'static>(event: E) -> Self {
        Self::Game(AnyValue::new(event))
    }

    /// The event, if it has a game's own type `E`.
    pub fn downcast_ref<E: 'static>(&self) -> Option<&E> {
        let Self::Game(event) = self else { return None };
        event.downcast_ref()
    }
}

/// A rejected answer, validated again.
pub struct Rejection {
    pub error: Option<MoveError>,
    /// Otherwise it was a tap, which is logged as its move's token.
    pub is_typed: bool,
}

/// Why a log is invalid from some entry on. The replay ends there, and earns nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LogViolation {
    #[error("the computer would have made a different move")]
    ComputerMove,
    #[error("the game would not have allowed the entry")]
    IllegalEntry,
}
