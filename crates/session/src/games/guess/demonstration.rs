//! A short game that the young look animates, the first time that a child opens the game.

use on_target_engine::SeededRng;
use on_target_engine::guess::{Game, Host};

use crate::preferences::Preference;

/// Whether the demonstration has yet to be shown.
pub const SHOW_DEMONSTRATION: Preference = Preference::new("preference/show-guess", true);

const SEED: &str = "demonstration";
const MOVE_COUNT: usize = 3;
const MAX_ATTEMPTS: usize = 100;

/// The positions of a search for another secret, with both replies if the range is large enough.
pub fn create_demonstration(game: &Game) -> Vec<Game> {
    let mut rng = SeededRng::new(SEED, "guess");
    let simulate_search = |attempt: usize| {
        let seed = format!("{SEED} {attempt}");
        let mut game = Game::new(game.range(), Host::Fair, game.tracking(), &seed);
        let mut positions = vec![game.clone()];
        while !game.is_over() {
            let remaining = game.remaining();
            game.guess(remaining.from() + i64::from(rng.below(remaining.count() as u32))).ok()?;
            positions.push(game.clone());
        }
        Some(positions)
    };
    let compute_rank = |positions: &Vec<Game>| {
        let turns = positions.last().map_or(&[][..], Game::turns);
        (turns.len() == MOVE_COUNT && turns[0].reply != turns[1].reply, turns.len() <= MOVE_COUNT)
    };
    (0..MAX_ATTEMPTS).filter_map(simulate_search).max_by_key(compute_rank).unwrap_or_default()
}
