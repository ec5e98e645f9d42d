use on_target_session::Game;
use on_target_session::games::guess::{Guess, Halving};

use crate::response::{GameResponse, Response};

impl GameResponse for Guess {
    fn get_response(&self) -> Option<Response> {
        Some(Response::Sequence(self.position().turns().iter().map(|turn| turn.guess).collect()))
    }
}

impl GameResponse for Halving {
    /// The student's secret number, once the computer has guessed it.
    fn get_response(&self) -> Option<Response> {
        let game = self.position();
        game.is_over().then(|| Response::Number(game.guess()))
    }
}
