//! The one fold that playing, resuming and replaying all use, and the record that stores its log.

use on_target_engine::letters::Dictionary;
use on_target_formats::migrations::convert_summary_to_log;
use on_target_formats::save::{
    Action, Entry, Event, MAX_LOG_ENTRIES, Panel, SavedGame, SavedUi, split_log,
};

use super::factory::SessionFactory;
use super::model::Session;
use crate::device::InputContext;
use crate::error::{MoveError, ResumeError};
use crate::intent::MoveEffect;
use crate::state::{Purpose, UiState};
use crate::stopwatch::Stopwatch;

impl SessionFactory {
    pub fn start(&self, purpose: Purpose, seed: &str, context: InputContext) -> Session {
        let (state, game) = self.create_game(purpose, seed);
        let mut session = Session {
            factory: self.clone(),
            log: Vec::new(),
            state,
            game,
            ui: UiState::default(),
            local_seat: None,
            outbox: Vec::new(),
        };
        session.update_think_time(context.time_ms);
        session
    }

    /// Replays the log of `saved` or, if it has none, its moves.
    pub fn resume(
        &self,
        purpose: Purpose,
        saved: &SavedGame,
        context: InputContext,
    ) -> Result<Session, ResumeError> {
        let mut session = self.start(purpose, &saved.seed, context);
        let converted_log = convert_summary_to_log(saved, &session.format_moves());
        for text in split_log(converted_log.as_ref().unwrap_or(&saved.log)) {
            let entry = Entry::parse(text).ok_or(ResumeError::IllegalMove)?;
            session.apply_entry(entry, context.dictionary)?;
        }
        session.load_ui(&saved.ui);
        // A summary's clock already includes the thinking time.
        if converted_log.is_none() || saved.clock_ms == 0 {
            session.ui.think_time = Stopwatch::new(saved.think_ms);
        }
        session.update_think_time(context.time_ms);
        Ok(session)
    }
}

impl Session {
    pub fn to_saved_game(&self) -> SavedGame {
        let UiState { panel, is_hint_closed, ref text, .. } = self.ui;
        let mut ui = SavedUi { text: text.clone(), panel, is_hint_closed, ..SavedUi::default() };
        self.game.store_ui(&mut ui);
        SavedGame {
            seed: self.state.seed.clone(),
            log: self.log.iter().map(Entry::to_string).collect::<Vec<_>>().join(","),
            think_ms: self.ui.think_time.elapsed_ms,
            ui,
            moves: self.format_moves(),
            hints: self.hints(),
            clock_ms: self.state.get_used_ms(&self.ui, self.is_timed()),
        }
    }

    /// Replaces all UI state. A panel that is not allowed is closed.
    pub(crate) fn load_ui(&mut self, saved: &SavedUi) {
        let SavedUi { panel, is_hint_closed, ref text, .. } = *saved;
        self.ui = UiState { text: text.clone(), panel, is_hint_closed, ..UiState::default() };
        self.game.load_ui(saved);
        if !self.may_show_panel(panel) {
            self.ui.panel = Panel::Game;
        }
    }

    /// Applies `entry` and appends its normalized form. A rejected entry changes nothing.
    pub(crate) fn apply_entry(
        &mut self,
        mut entry: Entry,
        dictionary: Option<&Dictionary>,
    ) -> Result<MoveEffect, MoveError> {
        let timed_ms = if self.is_timed() { entry.think_tenths.saturating_mul(100) } else { 0 };
        let (state, mut effect) = (&mut self.state, MoveEffect::default());
        match &mut entry.event {
            Event::Action(Action::Move(token)) => {
                effect = self.game.apply_move(token, state, dictionary)?
            }
            Event::Action(Action::RewindTo(move_count)) => {
                self.game.rewind_to(*move_count)?;
                effect.restarts_clock = true;
            }
            Event::Action(Action::Hint(subject)) => {
                if state.hint_subject != *subject {
                    state.hints.start_over();
                    state.hint_subject.clone_from(subject);
                }
                state.hints.open(u8::MAX);
            }
            Event::Action(Action::Rejected(_)) => {}
            Event::Action(Action::Pause) => state.is_paused = true,
            Event::Action(Action::Resume) => state.is_paused = false,
            Event::ClockReset => effect.restarts_clock = true,
            &mut Event::Summary { hints, clock_ms } => {
                (state.hints, state.clock_ms) = (hints, clock_ms)
            }
        }
        if effect.invalidates_hint {
            state.hints.start_over();
            state.hint_subject.clear();
        }
        state.clock_ms =
            if effect.restarts_clock { 0 } else { state.clock_ms.saturating_add(timed_ms) };
        state.is_paused &= !effect.restarts_clock;
        state.has_ended |= self.game.is_over();
        state.has_annotation |= effect.is_annotation;
        self.game.observe_entry(&entry);
        self.log.push(entry);
        Ok(effect)
    }

    /// Applies `event` with the thinking time that this device has measured. The caller then calls
    /// [`Self::compact_log`].
    pub(crate) fn append_event(
        &mut self,
        event: Event,
        dictionary: Option<&Dictionary>,
    ) -> Result<MoveEffect, MoveError> {
        let think_tenths = self.ui.think_time.elapsed_ms / 100;
        let effect = self.apply_entry(Entry { think_tenths, event }, dictionary)?;
        self.ui.think_time.elapsed_ms %= 100;
        Ok(effect)
    }

    /// Replaces a log that exceeds its limit with the moves in effect. The result depends only on
    /// the log, so two devices compact identically.
    pub(crate) fn compact_log(&mut self, context: InputContext) {
        if self.log.len() <= MAX_LOG_ENTRIES {
            return;
        }
        let summary = SavedGame {
            moves: self.format_moves(),
            hints: self.hints(),
            clock_ms: self.state.get_used_ms(&self.ui, false),
            ..SavedGame::new(self.seed())
        };
        if let Ok(compacted) = self.factory.resume(self.state.purpose, &summary, context) {
            self.log = compacted.log;
        }
    }
}
