//! The UI state of Prove it, which a race and the proving task share.

use on_target_engine::Colour;
use on_target_engine::race::Plan;
use on_target_formats::save::SavedUi;

use crate::any_value::AnyValue;
use crate::game::GameUi;
use crate::input::{Input, UiInput};

/// The plan that a person is editing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlanUi {
    /// The marked totals, in the order in which they were marked.
    pub stones: Vec<i16>,
    pub goes_second: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanInput {
    /// Marks a total, or removes its mark.
    ToggleStone(i16),
    SetGoesSecond(bool),
}

impl PlanUi {
    pub fn to_plan(&self, colour: Colour) -> Plan {
        Plan { colour, goes_first: !self.goes_second, marks: self.stones.clone() }
    }

    pub(super) fn apply_input(&mut self, input: PlanInput) {
        match input {
            PlanInput::ToggleStone(total) => {
                match self.stones.iter().position(|&stone| stone == total) {
                    Some(index) => _ = self.stones.remove(index),
                    None => self.stones.push(total),
                }
            }
            PlanInput::SetGoesSecond(goes_second) => self.goes_second = goes_second,
        }
    }
}

impl GameUi for PlanUi {
    fn load(saved: &SavedUi) -> Self {
        Self { stones: saved.selection.clone(), goes_second: saved.is_option_set }
    }

    fn store(&self, saved: &mut SavedUi) {
        (saved.selection, saved.is_option_set) = (self.stones.clone(), self.goes_second);
    }
}

impl From<PlanInput> for Input {
    fn from(input: PlanInput) -> Self {
        Self::Ui(UiInput::Game(AnyValue::new(input)))
    }
}
