//! The stages of a hint. In a numbers round they start from the student's own working.

use on_target_engine::countdown::Table;
use on_target_engine::letters::{self, Dictionary};
use on_target_engine::numbers::{Advice, BracketHint, Hint, Working};

use super::model::Countdown;
use crate::game::GameView;

/// One stage of a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CountdownHint {
    /// With the stage, from 1.
    Numbers(Advice, u8),
    Brackets(BracketHint, u8),
    Letters(letters::Hint),
}

impl GameView<'_, Countdown> {
    /// The stages in order. There are none unless a person is thinking.
    pub fn list_hints(self, dictionary: Option<&Dictionary>) -> Vec<CountdownHint> {
        let is_available = self.is_thinking_phase()
            && self.state.link.hints
            && self.get_human_to_move().is_some()
            && !self.are_tiles_hidden();
        let letter_hints = match self.round().table() {
            _ if !is_available => Vec::new(),
            Table::Numbers(_) => return self.list_number_hints(),
            Table::Letters(rack) => {
                dictionary.map(|dictionary| dictionary.hints(rack)).unwrap_or_default()
            }
            Table::Conundrum(conundrum) => conundrum.hints(),
            Table::Empty | Table::Picks(_) => Vec::new(),
        };
        letter_hints.into_iter().map(CountdownHint::Letters).collect()
    }

    /// The working that the open hint is about: the board, or what had been typed by then.
    pub fn get_hinted_working(self) -> Option<Working> {
        let board = self.round().working()?;
        Some(match &*self.state.hint_subject {
            "" => board.clone(),
            typed => Working::new(board.puzzle()).with_typed(typed),
        })
    }

    pub fn is_hint_about_text(self) -> bool {
        !self.state.hint_subject.is_empty()
    }

    /// The text box in the form that a hint is logged with. It is empty if the text adds nothing to
    /// the board.
    pub(super) fn format_typed_working(self) -> String {
        let Some(board) = self.round().working().filter(|_| !self.state.link.is_young()) else {
            return String::new();
        };
        let (puzzle, text) = (board.puzzle(), &self.ui.text);
        let typed = if puzzle.signs().is_some() {
            let pairs = puzzle.pairs_in(text).filter(|pairs| !pairs.is_empty());
            pairs.map(|pairs| puzzle.row_with(&pairs))
        } else {
            let steps =
                Some(board.with_typed(text).steps()).filter(|steps| *steps != board.steps());
            steps.map(|steps| steps.iter().map(ToString::to_string).collect::<Vec<_>>().join(";"))
        };
        typed.unwrap_or_default().replace(' ', "")
    }

    fn list_number_hints(self) -> Vec<CountdownHint> {
        let Some(working) = self.get_hinted_working() else { return Vec::new() };
        if let Some(hint) = working.puzzle().bracket_hint(&self.state.hint_subject) {
            let stage_count = if hint == BracketHint::Reached { 1 } else { 3 };
            return (1..=stage_count).map(|stage| CountdownHint::Brackets(hint, stage)).collect();
        }
        // A child who cannot read is shown only the step, and so the shortest method.
        let is_young = self.state.link.is_young();
        let advice = *self.advice.get_or_init(|| {
            if is_young { Advice { hint: working.hint(), idea: None } } else { working.advice() }
        });
        let stage_count = match advice.hint {
            Hint::Reached { .. } => 1,
            Hint::Lost { .. } => 2,
            Hint::Reachable { .. } => 3,
        };
        let first_stage = if is_young { stage_count } else { 1 };
        (first_stage..=stage_count).map(|stage| CountdownHint::Numbers(advice, stage)).collect()
    }
}
