//! Authorizing and executing actions, from this device or another.

use std::cmp::Ordering;

use on_target_engine::Colour;
use on_target_engine::letters::Dictionary;
use on_target_formats::save::{Action, Entry, Event, Panel};

use super::model::Session;
use crate::command::{Command, Update};
use crate::device::InputContext;
use crate::erased_game::Scope;
use crate::error::{CommandError, MoveError};
use crate::event::SessionEvent;
use crate::intent::{Actor, MoveEffect};
use crate::state::UiState;

/// The characters of a rejected answer that are logged.
pub(crate) const MAX_REJECTED_LENGTH: usize = 60;
/// The characters that the text box holds. The longest valid answer has 300.
pub(super) const MAX_TEXT_LENGTH: usize = 1000;

impl Session {
    /// Restricts this device to `seat`. From then on its additions to the log are queued for
    /// [`Self::take_updates`]. By default a device controls every person's seat.
    pub fn set_local_seat(&mut self, seat: Colour) {
        self.local_seat = Some(seat);
    }

    /// Removes and returns the updates that the other device must be sent, in order.
    pub fn take_updates(&mut self) -> Vec<Update> {
        std::mem::take(&mut self.outbox)
    }

    /// The sequence number of the next command. It decreases only when a log is compacted.
    pub fn get_next_sequence(&self) -> u32 {
        self.log.len() as u32
    }

    /// See [`Self::apply_update`].
    pub fn apply_command(
        &mut self,
        command: Command,
        context: InputContext,
    ) -> Result<Vec<SessionEvent>, CommandError> {
        self.apply_update(&Update::Command(command), context)
    }

    /// Applies an update from another device. One that is already in the log changes nothing and
    /// returns no events.
    ///
    /// # Errors
    ///
    /// If its sequence number skips ahead or belongs to a different action, or if the action is not
    /// allowed for its seat or in this position.
    pub fn apply_update(
        &mut self,
        update: &Update,
        context: InputContext,
    ) -> Result<Vec<SessionEvent>, CommandError> {
        let (seat, sequence, think_tenths, action) = update.as_parts();
        let (expected, event) = (self.get_next_sequence(), Event::Action(action.clone()));
        match sequence.cmp(&expected) {
            Ordering::Less if self.log[sequence as usize].event == event => return Ok(Vec::new()),
            Ordering::Less => return Err(CommandError::Conflict(sequence)),
            Ordering::Greater => {
                return Err(CommandError::SequenceGap { expected, actual: sequence });
            }
            Ordering::Equal => {}
        }
        // This device's panels and dialogs must not block the sender.
        let scope = Scope { state: &self.state, ui: &UiState::default() };
        match (seat, action) {
            (Some(seat), _) => self.authorize(seat, action, scope, context.dictionary)?,
            // A rejected move that no person typed is logged as its token.
            (None, Action::Move(token) | Action::Rejected(token))
                if self.game.is_timer_move(scope, token, context.dictionary) => {}
            (None, _) => return Err(MoveError::NotAllowed.into()),
        }
        let previous_turn = self.get_turn();
        let effect = self.apply_entry(Entry { think_tenths, event }, context.dictionary)?;
        self.compact_log(context);
        let event = self.update_ui(action, effect, previous_turn);
        // The sender's thinking time replaces the time that this device has measured.
        self.update_think_time(context.time_ms);
        self.ui.think_time.elapsed_ms = 0;
        Ok(Vec::from_iter(event))
    }

    /// The seat on this device that may take `action`. `requested` restricts the choice.
    pub(super) fn find_local_seat(
        &self,
        requested: Option<Colour>,
        action: &Action,
        context: InputContext,
    ) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&seat| {
            [requested, self.local_seat].iter().flatten().all(|&other| other == seat)
                && self.authorize(seat, action, self.scope(), context.dictionary).is_ok()
        })
    }

    /// Executes an authorized action from this device. `seat` is `None` for a timer.
    pub(super) fn execute_action(
        &mut self,
        seat: Option<Colour>,
        action: &Action,
        context: InputContext,
    ) -> Result<Option<SessionEvent>, MoveError> {
        let (sequence, previous_turn) = (self.get_next_sequence(), self.get_turn());
        let effect = self.append_event(Event::Action(action.clone()), context.dictionary)?;
        if self.local_seat.is_some()
            && let Some(Entry { think_tenths, event: Event::Action(logged) }) = self.log.last()
        {
            self.outbox.push(Update::new(seat, sequence, *think_tenths, logged.clone()));
        }
        self.compact_log(context);
        Ok(self.update_ui(action, effect, previous_turn))
    }

    /// Whether a person has `seat`. When the computer plays itself, the observer is Blue.
    pub(super) fn is_occupied(&self, seat: Colour) -> bool {
        self.is_human(seat) || seat == Colour::Blue && !self.is_human(Colour::Red)
    }

    fn authorize(
        &self,
        seat: Colour,
        action: &Action,
        scope: Scope,
        dictionary: Option<&Dictionary>,
    ) -> Result<(), CommandError> {
        let actor = match action {
            Action::Move(token) => self.game.get_actor(token).ok_or(MoveError::NotAllowed)?,
            Action::Rejected(_) | Action::Hint(_) => Actor::Active,
            Action::RewindTo(_) | Action::Pause | Action::Resume => Actor::AnyHuman,
        };
        let required_seat = match actor {
            Actor::Active => self.get_human_to_move(),
            Actor::Seat(required) => Some(required),
            Actor::AnyHuman => None,
        };
        if !self.is_occupied(seat) || required_seat.is_some_and(|required| required != seat) {
            return Err(CommandError::WrongSeat(seat));
        }
        let has_clock =
            || self.state.link.clock.is_some() && self.game.has_clock() && !self.is_over();
        let is_allowed = match action {
            Action::Move(token) => self.game.may_play(scope, token),
            Action::Rejected(text) => text.chars().count() <= MAX_REJECTED_LENGTH,
            Action::RewindTo(_) => self.game.may_rewind(scope),
            Action::Hint(subject) => {
                let is_loggable = !subject.contains(',') && subject.len() <= MAX_TEXT_LENGTH;
                is_loggable && self.may_open_hint(subject, scope, dictionary)
            }
            Action::Pause => has_clock() && !self.state.is_paused,
            Action::Resume => has_clock() && self.state.is_paused,
        };
        if is_allowed { Ok(()) } else { Err(MoveError::NotAllowed.into()) }
    }

    fn update_ui(
        &mut self,
        action: &Action,
        effect: MoveEffect,
        previous_turn: Option<Colour>,
    ) -> Option<SessionEvent> {
        let event = match action {
            Action::Move(_) if effect.is_annotation => return None,
            Action::Move(token) => {
                self.game.observe_move();
                // A partial answer survives the end of the clock, but no other player may see it.
                if effect.clears_text || self.get_turn() != previous_turn {
                    self.ui.text.clear();
                }
                self.ui.panel = effect.opens_panel.unwrap_or(self.ui.panel);
                SessionEvent::Moved { token: token.clone(), is_new_phase: effect.starts_phase }
            }
            Action::RewindTo(_) => {
                self.ui.panel = Panel::Game;
                self.ui.text.clear();
                SessionEvent::Rewound
            }
            Action::Hint(_) => {
                self.ui.is_hint_closed = false;
                SessionEvent::HintOpened
            }
            Action::Rejected(_) | Action::Pause | Action::Resume => return None,
        };
        self.ui.error = None;
        Some(event)
    }
}
