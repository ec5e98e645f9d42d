//! Countdown's own UI state, UI inputs and errors.

use on_target_engine::countdown::Refusal;
use on_target_engine::letters::TILES;
use on_target_engine::numbers::{BracketSlip, Key, Pair};

use crate::any_value::AnyValue;
use crate::game::GameUi;
use crate::input::{Input, UiInput};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CountdownInput {
    /// One of the keys that write an expression.
    PressKey(Key),
    /// Inserts a pair of brackets into a row of numbers and operators, or removes it.
    ToggleBrackets(Pair),
    /// Declares a number, given as it was typed.
    Declare(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CountdownError {
    #[error(transparent)]
    Move(Refusal),
    #[error("the method would reach the target with different brackets")]
    Brackets(BracketSlip),
    #[error("key {0:?} cannot come next in the expression")]
    Key(Key),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CountdownUi {
    /// The most letters that the text box has held since the last move.
    max_letter_count: u32,
}

impl CountdownUi {
    /// The letters that earn time after a buzz. Deleting one does not remove its time.
    pub(super) fn count_letters(self, text: &str) -> u32 {
        self.max_letter_count.max(text.trim().chars().take(TILES).count() as u32)
    }
}

impl GameUi for CountdownUi {
    fn observe_text(&mut self, text: &str) {
        self.max_letter_count = self.count_letters(text);
    }

    fn observe_move(&mut self) {
        self.max_letter_count = 0;
    }
}

impl From<CountdownInput> for Input {
    fn from(input: CountdownInput) -> Self {
        Self::Ui(UiInput::Game(AnyValue::new(input)))
    }
}
