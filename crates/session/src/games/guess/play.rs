//! The rules when a person guesses. A guess is never undone.

use on_target_engine::guess::{self, GuessError, HINT_STAGES};
use on_target_engine::letters::Dictionary;
use on_target_engine::marks::Mark;
use on_target_formats::daily::DailyOutcome;
use on_target_formats::games::guess::{GuessMove, GuessSettings};
use on_target_formats::migrations::guess::get_legacy_best_key;

use crate::device::{Device, InputContext};
use crate::error::MoveError;
use crate::game::{Game, GameView};
use crate::intent::{Intent, MoveEffect};
use crate::records::{read_number, update_best};
use crate::state::SessionState;

/// Its [`MoveError::Game`] holds a [`RejectedGuess`].
#[derive(Clone, Debug)]
pub struct Guess {
    settings: GuessSettings,
    position: guess::Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("guess {guess} was rejected")]
pub struct RejectedGuess {
    pub guess: i64,
    #[source]
    pub cause: GuessError,
}

impl Guess {
    pub fn settings(&self) -> &GuessSettings {
        &self.settings
    }
}

/// The fewest guesses that a game with `settings` has taken on this device.
pub fn get_best_guess_count(settings: &GuessSettings, device: &dyn Device) -> Option<u32> {
    let keys = get_legacy_best_key(settings).into_iter().chain([settings.get_best_key()]);
    keys.filter_map(|key| read_number(device, &key)).min()
}

impl Game for Guess {
    type Settings = GuessSettings;
    type Position = guess::Game;
    type Move = GuessMove;
    type Ui = ();
    type Input = ();

    fn accepts(settings: &GuessSettings) -> bool {
        !settings.computer_guesses
    }

    fn start(&settings: &GuessSettings, seed: &str) -> Self {
        let range = settings.resolve_range(seed);
        Self { settings, position: guess::Game::new(range, settings.host, settings.tracking, seed) }
    }

    fn position(&self) -> &guess::Game {
        &self.position
    }

    fn apply_move(
        &mut self,
        &mut GuessMove(guess): &mut GuessMove,
        _: &SessionState,
        _: Option<&Dictionary>,
    ) -> Result<MoveEffect, MoveError> {
        match self.position.guess(guess) {
            Ok(_) => Ok(MoveEffect::end_turn()),
            Err(cause) => Err(MoveError::from_game(RejectedGuess { guess, cause })),
        }
    }

    fn list_moves(&self) -> Vec<GuessMove> {
        self.position.turns().iter().map(|turn| GuessMove(turn.guess)).collect()
    }

    fn is_over(&self) -> bool {
        self.position.is_over()
    }

    fn has_begun(&self) -> bool {
        !self.position.turns().is_empty()
    }

    fn compute_mark(&self, _: Option<&Dictionary>) -> Option<Mark> {
        guess::marks::compute_mark(&self.position)
    }

    fn submit(view: GameView<Self>, context: InputContext) -> Intent {
        // A rejection repeats the number, so the box is cleared for the next guess either way.
        Intent::play_number(context.normalize_numbers(&view.ui.text), GuessMove, true)
    }

    /// The young look has only the last stage, which it can show without text.
    fn count_hint_stages(view: GameView<Self>, _: Option<&Dictionary>) -> u8 {
        if view.state.link.is_young() { 1 } else { HINT_STAGES }
    }

    fn record_result(view: GameView<Self>, _: bool, device: &dyn Device) -> Option<DailyOutcome> {
        let turn_count = view.position().turns().len() as u32;
        // A link with a seed can be played again by someone who knows its secret.
        if view.state.link.seed.is_none() {
            update_best(device, &view.settings.get_best_key(), turn_count, u32::min);
        }
        Some(DailyOutcome::Solved { turn_count, par: view.position().range().par() })
    }
}
