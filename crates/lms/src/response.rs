//! The trait that each game implements in this crate.

use on_target_formats::save::Entry;
use on_target_session::Game;

/// What a student entered in a round. Its game defines the meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// The student's own moves.
    Sequence(Vec<i64>),
    Number(i64),
    Text(String),
}

/// Extracts a [`Response`] from a marked round.
pub(crate) trait GameResponse: Game {
    /// The response, if `log` shows it without being replayed.
    fn find_logged_response(_log: &[Entry]) -> Option<Response> {
        None
    }

    /// The response in the replayed game.
    fn get_response(&self) -> Option<Response> {
        None
    }
}
