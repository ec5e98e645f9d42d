use on_target_engine::countdown::Move;
use on_target_formats::save::{Entry, GameMove};
use on_target_session::games::countdown::Countdown;

use crate::response::{GameResponse, Response};

impl GameResponse for Countdown {
    /// The last method or word. Replaying a word would have to wait for the word list.
    fn find_logged_response(log: &[Entry]) -> Option<Response> {
        log.iter().rev().find_map(|entry| {
            Some(Response::Text(entry.decode_move::<Move>()?.get_typed_text()?.into()))
        })
    }
}
