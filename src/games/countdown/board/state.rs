//! The reactive state that the board's components share.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_classroom::games::countdown::board::{
    Board, BoardAction, BoardError, ClaimError, Tournament,
};
use on_target_engine::countdown::Kind;
use on_target_session::Clock;

use crate::components::announcer::{Announcer, use_announcer};
use crate::games::countdown::move_errors::{format_bracket_error, format_move_error};
use crate::games::countdown::step_input::Selection;
use crate::i18n::join_sentences;
use crate::platform::device::{BrowserDevice, use_device};
use crate::platform::time::get_now_ms;

/// The timer at one instant.
#[derive(Clone, Copy, PartialEq)]
pub struct TimerStatus {
    pub clock: Clock,
    pub is_running: bool,
}

#[derive(Clone, Copy)]
pub struct BoardHandle {
    board: RwSignal<Board>,
    tournament: Memo<Arc<Tournament>>,
    pub timer: Memo<TimerStatus>,
    /// Makes `timer` read the wall clock again.
    tick: Trigger,
    /// The content of the entry.
    pub text: RwSignal<String>,
    pub selection: RwSignal<Selection>,
    /// The text of the error on screen, which is empty if there is none.
    pub error_message: RwSignal<String>,
    device: BrowserDevice,
    announcer: Announcer,
}

pub fn use_board() -> BoardHandle {
    expect_context()
}

impl BoardHandle {
    pub fn new(board: Board) -> Self {
        let (board, tick) = (RwSignal::new(board), Trigger::new());
        Self {
            board,
            tournament: Memo::new(move |_| Arc::new(board.read().tournament().clone())),
            timer: Memo::new(move |_| {
                tick.track();
                get_timer_status(&board.read())
            }),
            tick,
            text: RwSignal::default(),
            selection: RwSignal::default(),
            error_message: RwSignal::default(),
            device: use_device(),
            announcer: use_announcer(),
        }
    }

    pub fn get_tournament(self) -> Arc<Tournament> {
        self.tournament.get()
    }

    pub fn get_kind(self) -> Kind {
        self.get_tournament().puzzle.game().round().kind()
    }

    pub fn is_numbers_round(self) -> bool {
        self.get_kind() == Kind::Numbers
    }

    pub fn may_undo(self) -> bool {
        self.board.read().may_undo()
    }

    /// Returns the name of the team at `team_index` or, if that is empty, its number.
    pub fn format_team_name(self, team_index: usize) -> String {
        match self.get_tournament().team_names[team_index].as_str() {
            "" => t!(board_team, number = team_index + 1),
            name => name.into(),
        }
    }

    /// Updates [`Self::timer`] from the wall clock, and returns it.
    pub fn refresh_timer(self) -> TimerStatus {
        self.tick.notify();
        self.timer.get_untracked()
    }

    /// Returns whether `action` was accepted. If it was not, the board shows the error.
    pub fn send_action(self, action: BoardAction) -> bool {
        let error = self.try_action(action).err();
        self.error_message.set(error.map(|it| self.format_error(it.cause)).unwrap_or_default());
        error.is_none()
    }

    /// As [`Self::send_action`], for a caller that shows the error itself.
    pub fn try_action(self, action: BoardAction) -> Result<(), BoardError> {
        let retains_selection = matches!(
            action,
            BoardAction::PlayStep(_) | BoardAction::ToggleTimer | BoardAction::ToggleTeam(_)
        );
        if !retains_selection {
            self.selection.set(Selection::None);
        }
        self.board.write().apply_action(action, &self.device)
    }

    /// As [`Self::send_action`], for an `action` that may deal another puzzle.
    pub fn send_dealing_action(self, action: BoardAction) {
        let previous = self.tournament.get_untracked();
        if self.send_action(action)
            && self.tournament.get_untracked().puzzle.game() != previous.puzzle.game()
        {
            self.text.set(String::new());
            self.announcer.announce(t!(board_dealt));
        }
    }

    pub fn synchronize(self) {
        self.board.write().synchronize(&self.device);
    }

    pub fn format_error(self, error: ClaimError) -> String {
        match error {
            ClaimError::Empty => t!(board_blank, numbers = self.is_numbers_round()),
            ClaimError::Brackets(slip) => {
                join_sentences(&[&format_bracket_error(slip), &t!(brackets_mend, last = false)])
            }
            ClaimError::Rules(error) => {
                format_move_error(error, self.get_tournament().puzzle.game().round())
            }
        }
    }
}

fn get_timer_status(board: &Board) -> TimerStatus {
    let (limit_seconds, time_ms) = (board.tournament().settings.get_clock_seconds(), get_now_ms());
    TimerStatus {
        clock: board.timer().get_clock(limit_seconds, time_ms),
        is_running: board.timer().is_running(limit_seconds, time_ms),
    }
}
