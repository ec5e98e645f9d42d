//! A student's answer to a marked round, for a gradebook's reports.

use on_target_engine::marks::Mark;
use on_target_formats::activity::{Activity, Attempt};
use on_target_formats::link::GameLink;
use on_target_formats::save::{Entry, SavedGame, split_log};
use on_target_session::{Device, Purpose, Session, dispatch_game};

use crate::response::{GameResponse, Response};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer<'a> {
    pub round_index: usize,
    pub link: &'a GameLink,
    pub mark: Mark,
    /// `None` if there was no response, or the round's log was not stored.
    pub response: Option<Response>,
    /// The student's own thinking time.
    pub think_ms: u64,
}

impl<'a> Answer<'a> {
    /// `None` unless the round at `round_index` has a mark.
    pub(crate) fn from_round(
        round_index: usize,
        activity: &'a Activity,
        attempt: &Attempt,
        device: &dyn Device,
    ) -> Option<Self> {
        let (link, &mark) = (activity.rounds.get(round_index)?, attempt.marks().get(round_index)?);
        let mut answer = Self { round_index, link, mark, response: None, think_ms: 0 };
        if let Some(saved) = attempt.get_round_game(round_index) {
            let log: Vec<_> = split_log(&saved.log).filter_map(Entry::parse).collect();
            answer.think_ms = log.iter().map(|entry| 100 * u64::from(entry.think_tenths)).sum();
            answer.response =
                dispatch_game!(link, G => find_response::<G>(link, saved, &log, device));
        }
        Some(answer)
    }
}

fn find_response<G: GameResponse>(
    link: &GameLink,
    saved: &SavedGame,
    log: &[Entry],
    device: &dyn Device,
) -> Option<Response> {
    G::find_logged_response(log).or_else(|| {
        let context = device.get_input_context();
        Session::resume(link, Purpose::Marked, saved, context).ok()?.game::<G>()?.get_response()
    })
}
