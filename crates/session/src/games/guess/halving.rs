//! The rules when the computer guesses and a person replies.

use on_target_engine::guess::{self, Conflict, Reply};
use on_target_engine::letters::Dictionary;
use on_target_engine::marks::Mark;
use on_target_formats::games::guess::GuessSettings;
use on_target_formats::save::Action;

use crate::error::MoveError;
use crate::game::{Game, GameView};
use crate::intent::MoveEffect;
use crate::state::SessionState;

/// Its [`MoveError::Game`] holds a [`RejectedReply`].
#[derive(Clone, Debug)]
pub struct Halving {
    settings: GuessSettings,
    position: guess::Halving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("reply {reply:?} was rejected")]
pub struct RejectedReply {
    pub reply: Reply,
    #[source]
    pub cause: Conflict,
}

impl Halving {
    pub fn settings(&self) -> &GuessSettings {
        &self.settings
    }
}

impl Game for Halving {
    type Settings = GuessSettings;
    type Position = guess::Halving;
    type Move = Reply;
    type Ui = ();
    type Input = ();

    fn accepts(settings: &GuessSettings) -> bool {
        settings.computer_guesses
    }

    fn start(&settings: &GuessSettings, seed: &str) -> Self {
        Self { settings, position: guess::Halving::new(settings.resolve_range(seed)) }
    }

    fn position(&self) -> &guess::Halving {
        &self.position
    }

    fn apply_move(
        &mut self,
        &mut reply: &mut Reply,
        _: &SessionState,
        _: Option<&Dictionary>,
    ) -> Result<MoveEffect, MoveError> {
        match self.position.answer(reply) {
            Ok(()) => Ok(MoveEffect::end_turn()),
            Err(cause) => Err(MoveError::from_game(RejectedReply { reply, cause })),
        }
    }

    fn rewind_to(&mut self, move_count: usize) -> Result<(), MoveError> {
        if move_count >= self.position.turns().len() {
            return Err(MoveError::NotAllowed);
        }
        self.position.take_back_to(move_count);
        Ok(())
    }

    fn list_moves(&self) -> Vec<Reply> {
        self.position.turns().iter().map(|turn| turn.reply).collect()
    }

    fn is_over(&self) -> bool {
        self.position.is_over()
    }

    fn has_begun(&self) -> bool {
        !self.position.turns().is_empty()
    }

    fn compute_mark(&self, _: Option<&Dictionary>) -> Option<Mark> {
        guess::marks::compute_halving_mark(&self.position)
    }

    /// A marked round's first result is final.
    fn may_rewind(view: GameView<Self>) -> bool {
        !(view.state.is_marked() && view.state.has_ended)
    }

    fn get_undo_action(view: GameView<Self>) -> Option<Action> {
        let move_count = view.position().turns().len().checked_sub(1)?;
        Self::may_rewind(view).then_some(Action::RewindTo(move_count))
    }

    fn has_clock(&self) -> bool {
        false
    }
}
