use on_target_engine::SeededRng;
use on_target_engine::guess::Reply;
use on_target_session::games::guess::{Guess, Halving};
use on_target_session::{Game, Input};

use super::strategy::{StudentStrategy, create_text_inputs};

impl StudentStrategy for Guess {
    fn choose_random_inputs(&self, _: u32, rng: &mut SeededRng) -> Vec<Input> {
        let remaining = self.position().remaining();
        create_text_inputs(remaining.from() - 2 + i64::from(rng.below(remaining.count() + 4)))
    }
}

impl StudentStrategy for Halving {
    fn choose_best_inputs(&self) -> Option<Vec<Input>> {
        let reply = [Reply::Higher, Reply::Lower][self.position().turns().len() % 2];
        (self.position().remaining().count() > 2).then(|| vec![reply.into()])
    }

    fn choose_random_inputs(&self, _: u32, _: &mut SeededRng) -> Vec<Input> {
        vec![Reply::Higher.into()]
    }
}
