//! The values that a [`Game`](crate::Game) returns to its session.

use on_target_engine::Colour;
use on_target_engine::typed::whole_number;
use on_target_formats::save::{GameMove, Panel};

use crate::error::MoveError;

/// The seats that may take an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// The person to move or, if no person is, any person.
    Active,
    Seat(Colour),
    AnyHuman,
}

/// What an accepted move does to the session.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveEffect {
    pub restarts_clock: bool,
    /// The open hint was about the previous position.
    pub invalidates_hint: bool,
    pub starts_phase: bool,
    /// The text box is also cleared whenever the turn passes.
    pub clears_text: bool,
    pub opens_panel: Option<Panel>,
    /// It is logged for a replay, but changes neither the position nor the UI state.
    pub is_annotation: bool,
}

impl MoveEffect {
    /// The effect of an ordinary turn.
    pub fn end_turn() -> Self {
        Self { restarts_clock: true, ..Self::default() }
    }
}

/// What a game asks its session to do in response to a UI input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    None,
    /// Makes a move. If `clears_text`, the text box is cleared even if the move is rejected.
    Play {
        token: String,
        clears_text: bool,
    },
    /// Logs `text` as a rejected answer.
    Reject {
        error: MoveError,
        text: String,
    },
    /// Replaces the content of the text box, or reports why not without logging anything.
    Edit(Result<String, MoveError>),
}

impl Intent {
    pub fn play(game_move: &impl GameMove) -> Self {
        Self::Play { token: game_move.encode(), clears_text: false }
    }

    /// Plays the integer in `text`, or rejects the text if it is not one.
    pub fn play_number<M: GameMove>(
        text: String,
        to_move: fn(i64) -> M,
        clears_text: bool,
    ) -> Self {
        match whole_number(&text) {
            Ok(number) => Self::Play { token: to_move(number).encode(), clears_text },
            Err(error) => Self::Reject { error: MoveError::NotANumber(error), text },
        }
    }
}
