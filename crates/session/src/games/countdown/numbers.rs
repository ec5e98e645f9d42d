//! Writing a method, and the second chance after a bracket slip.

use on_target_engine::countdown::Move;
use on_target_engine::numbers::{AnswerForm, BracketSlip, Key, Method, Pair, Puzzle, Working};

use super::input::CountdownError;
use super::model::Countdown;
use crate::device::InputContext;
use crate::error::MoveError;
use crate::game::GameView;
use crate::intent::Intent;
use crate::session::MAX_REJECTED_LENGTH;

impl<'a> GameView<'a, Countdown> {
    /// The method on the board, if that is what Submit would give.
    pub fn get_tapped_method(self) -> Option<Method> {
        self.round().method_on_board().filter(|_| self.ui.text.trim().is_empty())
    }

    /// Whether a bracket slip would now count as an ordinary answer.
    pub fn has_used_second_chance(self) -> bool {
        self.shown_slip.is_some() && (self.state.is_marked() || !self.is_solo())
    }

    /// The slip that was reported and is still in the text box, for a student who returns to it.
    pub fn get_uncorrected_slip(self) -> Option<BracketSlip> {
        self.round().bracket_slip(&self.ui.text).filter(|&slip| self.shown_slip == Some(slip))
    }

    pub(super) fn submit_method(self, context: InputContext) -> Intent {
        let Some(puzzle) = self.get_open_puzzle() else { return Intent::None };
        let text = context.normalize_numbers(&self.ui.text);
        if let Some(slip) = self.find_correctable_slip(puzzle, &text) {
            // The second chance is derived from the log, so the text must be logged completely.
            return Intent::Reject {
                error: MoveError::from_game(CountdownError::Brackets(slip)),
                text: puzzle.shortened(&text, MAX_REJECTED_LENGTH - 1),
            };
        }
        // After the second chance, stating the target must not give a third.
        let is_final = self.has_used_second_chance() && self.round().bracket_slip(&text).is_some();
        let working = self.round().working().filter(|_| is_final);
        let method =
            working.and_then(|working| working.worked_out(&text)).or(self.get_tapped_method());
        Intent::play(&Move::Method(method.map_or(text, |method| method.to_string())))
    }

    pub(super) fn press_key(self, key: Key) -> Intent {
        match self.get_open_puzzle() {
            Some(puzzle) if puzzle.answer_form() == AnswerForm::Expression => {
                let text = puzzle.keyed(&self.ui.text, key);
                Intent::Edit(text.ok_or_else(|| MoveError::from_game(CountdownError::Key(key))))
            }
            _ => Intent::None,
        }
    }

    pub(super) fn toggle_brackets(self, pair: Pair) -> Intent {
        let puzzle = self.get_open_puzzle().filter(|puzzle| puzzle.signs().is_some());
        puzzle.map_or(Intent::None, |puzzle| {
            Intent::Edit(Ok(puzzle.toggle_pair(&self.ui.text, pair)))
        })
    }

    /// The slip in a typed method, if the player gets the chance to correct it.
    ///
    /// That is once if there is a mark or an opponent. In practice it is every time, except that
    /// the same answer twice in succession is taken as intended.
    fn find_correctable_slip(self, puzzle: &Puzzle, text: &str) -> Option<BracketSlip> {
        let slip = self.round().bracket_slip(text).filter(|_| !self.has_used_second_chance())?;
        let is_intended = self.shown_slip == Some(slip) && slip.makes.is_some();
        (!is_intended || puzzle.signs().is_some()).then_some(slip)
    }

    fn get_open_puzzle(self) -> Option<&'a Puzzle> {
        self.game.round().working().map(Working::puzzle).filter(|_| self.may_answer())
    }
}
