//! Simulated players for any game. They move for every seat, the computer's included.

use on_target_engine::SeededRng;
use on_target_formats::link::GameLink;
use on_target_formats::save::{GameMove, SavedGame};
use on_target_session::{
    Game, GameView, Input, InputContext, MoveError, Purpose, ResumeError, Session, SessionState,
};

use crate::device::DICTIONARY;

/// How each game is played in tests.
pub trait Strategies: Game {
    /// An input that brings the game nearer to its end, such as the best move or giving up.
    fn choose_next_input(view: GameView<Self>) -> Input;

    fn choose_best_move(&self, rng: &mut SeededRng) -> Self::Move;

    /// Attempts one change to `simulation`, which may be illegal.
    fn play_random_move(simulation: &mut Simulation<Self>, rng: &mut SeededRng);
}

/// A game without a session's permissions and timers.
pub struct Simulation<G> {
    pub game: G,
    state: SessionState,
}

impl<G: Strategies> Simulation<G> {
    pub fn new(session: &Session) -> Self {
        Self { game: session.game::<G>().unwrap().game.clone(), state: session.state().clone() }
    }

    pub fn play_move(&mut self, mut game_move: G::Move) -> Result<(), MoveError> {
        self.game.apply_move(&mut game_move, &self.state, Some(&DICTIONARY)).map(drop)
    }

    /// A record with the moves in effect, and no log.
    pub fn to_summary(&self) -> SavedGame {
        let tokens: Vec<String> =
            self.game.list_moves().iter().map(GameMove::encode_for_log).collect();
        SavedGame { moves: tokens.join(","), ..SavedGame::new(&self.state.seed) }
    }
}

pub fn start_session(link: &GameLink, seed: &str) -> Session {
    Session::new(link, Purpose::Practice, seed, InputContext::default())
}

/// Resumes `saved` as the app does, with the word list loaded.
pub fn resume_session(link: &GameLink, saved: &SavedGame) -> Result<Session, ResumeError> {
    let context = InputContext { dictionary: Some(&DICTIONARY), ..InputContext::default() };
    Session::resume(link, Purpose::Practice, saved, context)
}

/// The finished session after best play by everyone.
pub fn play_best_moves<G: Strategies>(link: &GameLink, seed: &str) -> Session {
    let mut simulation = Simulation::<G>::new(&start_session(link, seed));
    let mut rng = SeededRng::new(seed, "best play");
    while !simulation.game.is_over() {
        simulation.play_move(simulation.game.choose_best_move(&mut rng)).unwrap();
    }
    resume_session(link, &simulation.to_summary()).unwrap()
}
