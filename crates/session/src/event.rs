use on_target_formats::link::GameLink;
use on_target_formats::save::{GameMove, Panel};

use crate::error::MoveError;

/// A result of an input, for a screen to announce or act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SessionEvent {
    /// See [`SessionEvent::decode_move`].
    Moved {
        token: String,
        is_new_phase: bool,
    },
    /// The game has returned to an earlier position, or restarted.
    Rewound,
    Rejected(MoveError),
    /// A key or a tap has changed the content of the text box.
    TextEdited,
    HintOpened,
    PanelShown(Panel),
    /// This session is stale, and its owner must open another.
    Reopen,
    Navigate(GameLink),
}

impl SessionEvent {
    /// The move that was made, if this event is a move.
    pub fn decode_move<M: GameMove>(&self) -> Option<M> {
        let Self::Moved { token, .. } = self else { return None };
        M::decode(token)
    }
}
