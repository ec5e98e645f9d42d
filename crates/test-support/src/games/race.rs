use on_target_engine::race::{Opening, Task};
use on_target_engine::{Colour, SeededRng, Strength};
use on_target_formats::games::race::{RaceMove, TaskMove};
use on_target_formats::save::Panel;
use on_target_session::games::race::{Race, RaceTask};
use on_target_session::{Game, GameView, Input, UiInput};

use crate::simulation::{Simulation, Strategies};

impl Strategies for Race {
    fn choose_next_input(view: GameView<Self>) -> Input {
        let position = view.position();
        if let Some(question) = position.question() {
            return RaceMove::Sum(question.answer().into()).into();
        }
        let card = position.winning_cards().lowest().or(position.playable().lowest());
        Input::from_seat(position.turn(), RaceMove::Card(card.unwrap_or(1)))
    }

    /// The student first chooses the starter that lets them win.
    fn choose_best_move(&self, rng: &mut SeededRng) -> RaceMove {
        let (position, settings) = (self.position(), self.settings());
        let has_default_starter = position.first() == settings.first.unwrap_or(Colour::Blue);
        if !self.has_begun()
            && has_default_starter
            && Some(position.favourite()) != settings.get_student()
        {
            RaceMove::Starter(position.first().other())
        } else if let Some(question) = position.question() {
            RaceMove::Sum(question.answer().into())
        } else {
            RaceMove::Card(position.computer_card(Strength::Hard, rng).unwrap())
        }
    }

    fn play_random_move(simulation: &mut Simulation<Self>, rng: &mut SeededRng) {
        let position = simulation.game.position().clone();
        if let Some(question) = position.question().filter(|_| rng.chance(80)) {
            let answer = i64::from(question.answer()) + i64::from(rng.below(2));
            _ = simulation.play_move(RaceMove::Sum(answer));
            return;
        }
        _ = match rng.below(20) {
            0 => {
                _ = simulation.game.rewind_to(0);
                simulation.play_move(RaceMove::Starter(position.first().other()))
            }
            1 => simulation
                .game
                .rewind_to(position.undone(|_| true).unwrap_or(position).cards().len()),
            _ => simulation.play_move(RaceMove::Card(rng.below(7) as u8)),
        };
    }
}

impl Strategies for RaceTask {
    fn choose_next_input(view: GameView<Self>) -> Input {
        match view.ui.panel {
            Panel::Verdict => UiInput::ShowPanel(Panel::Game).into(),
            _ => find_correct_answer(view.position()).into(),
        }
    }

    fn choose_best_move(&self, _: &mut SeededRng) -> TaskMove {
        find_correct_answer(self.position())
    }

    fn play_random_move(simulation: &mut Simulation<Self>, rng: &mut SeededRng) {
        let answers = [
            find_correct_answer(simulation.game.position()),
            TaskMove::Opening(Opening::First(rng.below(7) as u8)),
            TaskMove::Plan { goes_first: rng.chance(50), stones: vec![rng.below(30) as i16, 7] },
            TaskMove::Gap((*rng.pick(&["2 x n", "n, 1", "N", "one less than n"]).unwrap()).into()),
            if rng.chance(10) { TaskMove::GiveUp } else { TaskMove::NextRace },
        ];
        _ = simulation.play_move(rng.pick(&answers).unwrap().clone());
    }
}

fn find_correct_answer(task: &Task) -> TaskMove {
    match task {
        Task::First(openings) if openings.answers().len() > openings.place() => TaskMove::NextRace,
        Task::First(openings) => TaskMove::Opening(openings.right_answer(openings.place())),
        Task::Prove(proving) => {
            let plan = proving.game().winning_plan(proving.game().first()).unwrap();
            TaskMove::Plan { goes_first: plan.goes_first, stones: plan.marks }
        }
        Task::Rule(_) => TaskMove::Gap("1 + n".into()),
    }
}
