use on_target_engine::race::Opening;
use on_target_engine::{Colour, SeededRng};
use on_target_formats::games::race::{RaceMove, TaskMove};
use on_target_formats::save::Panel;
use on_target_session::games::race::{PlanInput, Race, RaceTask};
use on_target_session::{Game, Input, Timer, UiInput};

use super::strategy::{StudentStrategy, create_text_inputs};
use crate::activity_tab::ActivityTab;

impl ActivityTab<'_> {
    /// The computer replies after each card.
    pub fn play_cards(&mut self, cards: &[u8]) {
        for &card in cards {
            self.handle_input(Timer::Move);
            self.handle_input(Input::from_seat(Colour::Blue, RaceMove::Card(card)));
        }
        self.handle_input(Timer::Move);
    }
}

impl StudentStrategy for Race {
    fn choose_best_inputs(&self) -> Option<Vec<Input>> {
        let game = self.position();
        let should_go_second = game.cards().is_empty()
            && game.favourite() != Colour::Blue
            && game.first() == Colour::Blue;
        should_go_second.then(|| vec![RaceMove::Starter(Colour::Red).into()])
    }

    fn choose_random_inputs(&self, _: u32, rng: &mut SeededRng) -> Vec<Input> {
        match self.position().question() {
            Some(_) => create_text_inputs(rng.below(12)),
            None => vec![Input::from_seat(Colour::Blue, RaceMove::Card(rng.between(1, 6) as u8))],
        }
    }
}

impl StudentStrategy for RaceTask {
    fn choose_random_inputs(&self, variant: u32, rng: &mut SeededRng) -> Vec<Input> {
        match variant {
            2 => vec![TaskMove::NextRace.into(), UiInput::ShowPanel(Panel::Game).into()],
            3 => vec![TaskMove::Opening(Opening::First(rng.between(1, 4) as u8)).into()],
            _ => {
                let rule = rng.pick(&["n", "2n", "n + 1", "x, y", "one more than n"]).unwrap();
                let stone = PlanInput::ToggleStone(rng.between(1, 20) as i16);
                [vec![stone.into()], create_text_inputs(rule)].concat()
            }
        }
    }
}
