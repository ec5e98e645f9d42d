//! Countdown's fold of the log.

use std::sync::OnceLock;

use on_target_engine::Colour;
use on_target_engine::countdown::{Game, Move, Phase, Refusal, Round};
use on_target_engine::letters::Dictionary;
use on_target_engine::numbers::{Advice, BracketSlip, Hint};
use on_target_formats::games::countdown::CountdownSettings;
use on_target_formats::save::{Action, Entry, Event};

use super::input::CountdownError;
use crate::error::MoveError;
use crate::intent::MoveEffect;
use crate::state::SessionState;

/// Its [`MoveError::Game`] holds a [`CountdownError`].
#[derive(Clone, Debug)]
pub struct Countdown {
    settings: CountdownSettings,
    pub(super) position: Game,
    /// The latest bracket slip that the player to move has been shown.
    pub(super) shown_slip: Option<BracketSlip>,
    /// The person whose buzz awaits its answer, and the milliseconds from it to the last entry.
    pub(super) buzz: Option<(Colour, u32)>,
    /// Caches the search for a hint until the next entry.
    pub(super) advice: OnceLock<Advice>,
}

impl Countdown {
    pub(super) fn new(settings: &CountdownSettings, seed: &str) -> Self {
        Self {
            settings: settings.clone(),
            position: settings.create_game(seed),
            shown_slip: None,
            buzz: None,
            advice: OnceLock::new(),
        }
    }

    pub fn settings(&self) -> &CountdownSettings {
        &self.settings
    }

    pub fn round(&self) -> &Round {
        self.position.round()
    }

    pub(super) fn is_thinking_phase(&self) -> bool {
        matches!(self.round().phase(), Phase::Thinking(_))
    }

    pub(super) fn play_move(
        &mut self,
        game_move: &mut Move,
        state: &SessionState,
        dictionary: Option<&Dictionary>,
    ) -> Result<MoveEffect, MoveError> {
        let previous_phase = self.round().phase();
        self.position.play(game_move.clone(), dictionary).map_err(|error| match error {
            Refusal::NotNow => MoveError::NotAllowed,
            Refusal::NeedsWords => MoveError::DictionaryNotLoaded,
            error => MoveError::from_game(CountdownError::Move(error)),
        })?;
        let clears_text = self.buzz.is_some() || matches!(game_move, Move::Word(_));
        // In the engine an undo cancels its step, but the log holds both.
        if let Some(normalized) = self.position.moves().last().filter(|_| *game_move != Move::Undo)
        {
            game_move.clone_from(normalized);
        }
        let phase = self.round().phase();
        self.shown_slip.take_if(|_| phase.player() != previous_phase.player());
        Ok(MoveEffect {
            restarts_clock: *game_move == Move::NextRound,
            invalidates_hint: match game_move {
                Move::Step(_) => true,
                Move::Undo => !self.is_undo_hint_open(state),
                Move::TimeUp if matches!(previous_phase, Phase::Thinking(_)) => false,
                _ => phase != previous_phase,
            },
            starts_phase: phase != previous_phase,
            clears_text,
            ..MoveEffect::default()
        })
    }

    pub(super) fn track_entry(&mut self, entry: &Entry) {
        if let Event::Action(Action::Rejected(text)) = &entry.event {
            self.shown_slip = self.round().bracket_slip(text).or(self.shown_slip);
        }
        let buzzer = self.round().buzzed().filter(|&seat| !self.round().is_computer(seat));
        let think_ms = entry.think_tenths.saturating_mul(100);
        self.buzz = buzzer.map(|seat| match self.buzz {
            Some((previous, elapsed_ms)) if previous == seat => {
                (seat, elapsed_ms.saturating_add(think_ms))
            }
            _ => (seat, 0),
        });
        self.advice = OnceLock::new();
    }

    /// A hint to undo as far as some step stays open until that step is gone.
    fn is_undo_hint_open(&self, state: &SessionState) -> bool {
        state.hints.stage > 0
            && state.hint_subject.is_empty()
            && self
                .round()
                .working()
                .is_some_and(|working| matches!(working.hint(), Hint::Lost { .. }))
    }
}
