//! The entry point for everything that happens on this device: a tap, a key or a timer.

use on_target_engine::Colour;
use on_target_engine::letters::is_blocked;
use on_target_formats::save::{Action, Panel};

use super::commands::{MAX_REJECTED_LENGTH, MAX_TEXT_LENGTH};
use super::model::Session;
use crate::device::InputContext;
use crate::erased_game::Scope;
use crate::error::MoveError;
use crate::event::SessionEvent;
use crate::input::{Input, Timer, UiInput};
use crate::intent::Intent;

impl Session {
    /// An input that is not allowed changes nothing, whatever a screen has offered.
    pub fn handle_input(&mut self, input: Input, context: InputContext) -> Vec<SessionEvent> {
        self.update_think_time(context.time_ms);
        let had_deadline = self.game.get_answer_time_ms(self.scope()).is_some();
        // An answer that arrives between the end of the clock and its timer is still late.
        let mut events = self.apply_timeout(context);
        match input {
            Input::DictionaryLoaded => events.extend(self.play_pending_moves(context)),
            Input::Submit if !events.is_empty() => {}
            // Text that missed one player's deadline must not be left for the other player.
            Input::Ui(UiInput::SetText(_)) if !events.is_empty() && had_deadline => {}
            input => events.extend(self.dispatch_input(input, context)),
        }
        self.update_think_time(context.time_ms);
        events
    }

    fn dispatch_input(&mut self, input: Input, context: InputContext) -> Option<SessionEvent> {
        let action = match input {
            Input::Action(action) => action,
            Input::SeatAction(seat, action) => {
                return self.submit_action(Some(seat), action, context);
            }
            Input::Submit => {
                return self.apply_intent(self.game.submit(self.scope(), context), context);
            }
            Input::Undo => self.game.get_undo_action(self.scope())?,
            Input::Hint if self.has_closed_hint() => return self.reopen_hint(context.dictionary),
            Input::Hint => Action::Hint(self.game.get_hint_subject(self.scope())),
            Input::TogglePause if self.state.is_paused => Action::Resume,
            Input::TogglePause => Action::Pause,
            Input::Ui(input) => return self.handle_ui_input(input, context),
            Input::Timer(Timer::Move) => {
                return self.play_move(None, self.get_due_move(context.dictionary)?.0, context);
            }
            Input::Timer(Timer::Clock) | Input::DictionaryLoaded => return None,
        };
        self.submit_action(None, action, context)
    }

    fn handle_ui_input(&mut self, input: UiInput, context: InputContext) -> Option<SessionEvent> {
        match input {
            UiInput::SetText(text) => {
                self.ui.error.take_if(|_| !text.is_empty());
                self.set_text(&text);
                self.game.observe_text(&self.ui.text);
            }
            UiInput::CloseHint => self.ui.is_hint_closed = true,
            UiInput::ShowPanel(panel) => return self.show_panel(panel, context),
            UiInput::SetCovered(is_covered) => self.ui.is_covered = is_covered,
            UiInput::Game(input) => {
                let scope = Scope { state: &self.state, ui: &self.ui };
                let intent = self.game.handle_input(scope, &input, context);
                return self.apply_intent(intent, context);
            }
        }
        None
    }

    fn show_panel(&mut self, panel: Panel, context: InputContext) -> Option<SessionEvent> {
        if !self.may_show_panel(panel) {
            return None;
        }
        if let Some(token) = self.game.get_panel_move(self.scope(), panel) {
            self.submit_action(None, Action::Move(token), context);
        }
        self.ui.panel = panel;
        Some(SessionEvent::PanelShown(panel))
    }

    fn apply_intent(&mut self, intent: Intent, context: InputContext) -> Option<SessionEvent> {
        match intent {
            Intent::None => None,
            Intent::Play { token, clears_text } => {
                if clears_text {
                    self.ui.text.clear();
                }
                self.submit_action(None, Action::Move(token), context)
            }
            Intent::Reject { error, text } => {
                let seat = self.find_local_seat(None, &Action::Rejected(String::new()), context)?;
                Some(self.reject_answer(Some(seat), error, &text, context))
            }
            Intent::Edit(result) => {
                self.ui.error = None;
                let result = result.map(|text| self.set_text(&text));
                Some(result.map_or_else(SessionEvent::Rejected, |()| SessionEvent::TextEdited))
            }
        }
    }

    fn submit_action(
        &mut self,
        seat: Option<Colour>,
        action: Action,
        context: InputContext,
    ) -> Option<SessionEvent> {
        let seat = Some(self.find_local_seat(seat, &action, context)?);
        match action {
            Action::Move(token) => self.play_move(seat, token, context),
            action => self.execute_action(seat, &action, context).ok()?,
        }
    }

    /// `seat` is `None` for a timer.
    fn play_move(
        &mut self,
        seat: Option<Colour>,
        token: String,
        context: InputContext,
    ) -> Option<SessionEvent> {
        let result = if self.ui.has_pending_moves() {
            Err(MoveError::DictionaryNotLoaded)
        } else {
            self.execute_action(seat, &Action::Move(token.clone()), context)
        };
        match result {
            Ok(event) => event,
            Err(MoveError::NotAllowed) => None,
            Err(MoveError::DictionaryNotLoaded) => {
                if self.ui.pending_moves.iter().all(|pending| pending.1 != token) {
                    self.ui.pending_moves.push((seat, token));
                }
                None
            }
            Err(error) => {
                let text = self.game.get_typed_text(&token).unwrap_or(token);
                Some(self.reject_answer(seat, error, &text, context))
            }
        }
    }

    fn reject_answer(
        &mut self,
        seat: Option<Colour>,
        error: MoveError,
        text: &str,
        context: InputContext,
    ) -> SessionEvent {
        if self.game.is_blocked_word(&error) {
            self.ui.text.clear();
        }
        if !text.trim().is_empty() {
            let max_length =
                if self.is_blocked_text(text, Some(&error)) { 0 } else { MAX_REJECTED_LENGTH };
            let action = Action::Rejected(text.trim().chars().take(max_length).collect());
            _ = self.execute_action(seat, &action, context);
        }
        self.ui.error = Some(error.clone());
        SessionEvent::Rejected(error)
    }

    /// Whether a rejected answer must be neither logged nor shown.
    pub(crate) fn is_blocked_text(&self, text: &str, error: Option<&MoveError>) -> bool {
        error.is_some_and(|error| self.game.is_blocked_word(error))
            || text.contains(char::is_alphabetic) && is_blocked(text)
    }

    fn apply_timeout(&mut self, context: InputContext) -> Vec<SessionEvent> {
        let mut events = Vec::new();
        if self.get_timeout_move().is_some()
            && let Some(token) = self.game.get_timeout_answer(self.scope(), context.dictionary)
        {
            events.extend(self.play_move(self.get_turn(), token, context));
        }
        if let Some(token) = self.get_timeout_move() {
            events.extend(self.play_move(None, token, context));
        }
        events
    }

    fn play_pending_moves(&mut self, context: InputContext) -> Vec<SessionEvent> {
        // Once a player's answer is accepted, their later ones must not count as the next player's.
        let (turn, mut events) = (self.get_turn(), Vec::new());
        for (seat, token) in std::mem::take(&mut self.ui.pending_moves) {
            if self.get_turn() == turn || self.game.survives_turn_change(&token) {
                // A move that outlasts its turn is sent as the next player's.
                let seat = seat.map(|seat| self.get_human_to_move().unwrap_or(seat));
                events.extend(self.play_move(seat, token, context));
            }
        }
        events
    }

    fn set_text(&mut self, text: &str) {
        self.ui.text = text.chars().take(MAX_TEXT_LENGTH).collect();
    }
}
