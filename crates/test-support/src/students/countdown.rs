use on_target_engine::SeededRng;
use on_target_engine::countdown::{Move, Phase, Table};
use on_target_engine::numbers::{self, Operation};
use on_target_session::Input;
use on_target_session::games::countdown::Countdown;

use super::strategy::{StudentStrategy, create_text_inputs};
use crate::device::DICTIONARY;

impl StudentStrategy for Countdown {
    fn choose_best_inputs(&self) -> Option<Vec<Input>> {
        let Phase::Thinking(_) = self.round().phase() else { return None };
        Some(match self.round().table() {
            Table::Numbers(working) => create_text_inputs(working.puzzle().friendliest()),
            Table::Letters(rack) => create_text_inputs(DICTIONARY.best_words(rack, 1)[0].text()),
            Table::Conundrum(conundrum) => create_text_inputs(conundrum.answer().text()),
            Table::Empty | Table::Picks(_) => return None,
        })
    }

    fn choose_random_inputs(&self, variant: u32, rng: &mut SeededRng) -> Vec<Input> {
        match variant {
            2 => create_text_inputs(rng.pick(&["100 x 11", "7 / 3", "tarn,\n%n", "ate"]).unwrap()),
            3 if rng.below(3) == 0 => {
                [vec![Input::Submit], create_text_inputs("paint"), vec![Move::Reveal.into()]]
                    .concat()
            }
            _ => {
                let operations = [Operation::Add, Operation::Subtract, Operation::Multiply];
                let operation = *rng.pick(&operations).unwrap();
                let [first, second] = [(); 2].map(|()| rng.below(6) as usize);
                vec![Move::Step(numbers::Move { first, operation, second }).into()]
            }
        }
    }
}
