use on_target_engine::SeededRng;
use on_target_session::{Input, UiInput};

use crate::simulation::Strategies;

/// How a simulated student plays each game.
pub trait StudentStrategy: Strategies {
    /// `None` where [`Strategies::choose_next_input`] is already the best.
    fn choose_best_inputs(&self) -> Option<Vec<Input>> {
        None
    }

    /// The inputs may be illegal. `variant` is a random number in `2..6`.
    fn choose_random_inputs(&self, variant: u32, rng: &mut SeededRng) -> Vec<Input>;
}

pub fn create_text_inputs(text: impl ToString) -> Vec<Input> {
    vec![UiInput::SetText(text.to_string()).into(), Input::Submit]
}
