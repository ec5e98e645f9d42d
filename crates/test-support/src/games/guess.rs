use on_target_engine::SeededRng;
use on_target_engine::guess::Reply;
use on_target_formats::games::guess::GuessMove;
use on_target_session::games::guess::{Guess, Halving};
use on_target_session::{Game, GameView, Input};

use crate::simulation::{Simulation, Strategies};

impl Strategies for Guess {
    fn choose_next_input(view: GameView<Self>) -> Input {
        GuessMove(view.position().remaining().middle()).into()
    }

    fn choose_best_move(&self, _: &mut SeededRng) -> GuessMove {
        GuessMove(self.position().remaining().middle())
    }

    fn play_random_move(simulation: &mut Simulation<Self>, rng: &mut SeededRng) {
        let position = simulation.game.position();
        let range = if rng.chance(20) { position.range() } else { position.remaining() };
        _ = simulation.play_move(GuessMove(range.from() + i64::from(rng.below(range.count()))));
    }
}

impl Strategies for Halving {
    fn choose_next_input(_: GameView<Self>) -> Input {
        Reply::Correct.into()
    }

    fn choose_best_move(&self, _: &mut SeededRng) -> Reply {
        self.position().clone().answer(Reply::Higher).map_or(Reply::Correct, |()| Reply::Higher)
    }

    fn play_random_move(simulation: &mut Simulation<Self>, rng: &mut SeededRng) {
        _ = simulation
            .play_move(*rng.pick(&[Reply::Higher, Reply::Lower, Reply::Correct]).unwrap());
    }
}
