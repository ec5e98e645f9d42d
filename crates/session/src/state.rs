//! The state that every game has.

use on_target_engine::{Colour, Hints};
use on_target_formats::link::GameLink;
use on_target_formats::save::Panel;

use crate::error::MoveError;
use crate::stopwatch::Stopwatch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Practice,
    /// A round of an activity.
    Marked,
    /// One of the coach's puzzles, where only an exact answer counts.
    Coached,
}

/// What the link and the log determine. It is equal on every device that has the same log.
#[derive(Clone, Debug, PartialEq)]
pub struct SessionState {
    pub link: GameLink,
    pub purpose: Purpose,
    pub seed: String,
    pub hints: Hints,
    /// The typed working that the open hint is about. It is empty if the hint is about the board.
    pub hint_subject: String,
    /// The time used in this turn or round, up to the last entry.
    pub clock_ms: u32,
    pub is_paused: bool,
    /// The game has reached a result, even if that has since been undone.
    pub has_ended: bool,
    /// The log has a move that is an [annotation](crate::MoveEffect::is_annotation).
    pub has_annotation: bool,
}

/// What belongs to this device's seat, and is never sent. Two people on one device share it, so
/// the text is cleared when the turn passes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UiState {
    /// The unsent content of the text box.
    pub text: String,
    pub panel: Panel,
    /// The hint is hidden, though its stage is retained.
    pub is_hint_closed: bool,
    /// A dialog hides the game, so nothing in it may advance.
    pub is_covered: bool,
    /// Why the latest answer was rejected. It remains until the person starts another.
    pub error: Option<MoveError>,
    /// Thinking time since the log's last entry.
    pub(crate) think_time: Stopwatch,
    /// Moves made while the word list was loading, with their seats, to be applied in order.
    pub(crate) pending_moves: Vec<(Option<Colour>, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub limit_seconds: u32,
    pub used_seconds: u32,
    pub is_paused: bool,
}

impl Clock {
    pub fn is_expired(self) -> bool {
        self.used_seconds >= self.limit_seconds
    }
}

impl SessionState {
    pub(crate) fn new(link: GameLink, purpose: Purpose, seed: &str) -> Self {
        Self {
            link,
            purpose,
            seed: seed.to_owned(),
            hints: Hints::default(),
            hint_subject: String::new(),
            clock_ms: 0,
            is_paused: false,
            has_ended: false,
            has_annotation: false,
        }
    }

    pub fn is_marked(&self) -> bool {
        self.purpose == Purpose::Marked
    }

    /// The time used on the clock. Thinking time since the last entry counts if `is_timed`.
    pub(crate) fn get_used_ms(&self, ui: &UiState, is_timed: bool) -> u32 {
        let think_ms = if is_timed { ui.think_time.elapsed_ms } else { 0 };
        self.clock_ms.saturating_add(think_ms).min(self.link.clock.unwrap_or(0) * 1000)
    }

    pub(crate) fn get_clock(&self, ui: &UiState, is_timed: bool) -> Option<Clock> {
        Some(Clock {
            limit_seconds: self.link.clock?,
            used_seconds: self.get_used_ms(ui, is_timed) / 1000,
            is_paused: self.is_paused,
        })
    }
}

impl UiState {
    /// Whether a move is queued until the word list has loaded.
    pub fn has_pending_moves(&self) -> bool {
        !self.pending_moves.is_empty()
    }
}
