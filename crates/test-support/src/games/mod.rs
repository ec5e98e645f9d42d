//! Each game's [`Strategies`](crate::simulation::Strategies).

pub mod countdown;
mod guess;
mod race;

use on_target_formats::link::GameLink;
use on_target_session::{Session, dispatch_game};

use crate::simulation::play_best_moves;

/// [`play_best_moves`] for a link of any game.
pub fn play_optimally(link: &GameLink, seed: &str) -> Session {
    dispatch_game!(link, G => play_best_moves::<G>(link, seed))
}
