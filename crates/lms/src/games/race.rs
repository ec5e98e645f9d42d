use on_target_engine::race::{Opening, Task};
use on_target_session::Game;
use on_target_session::games::race::{Race, RaceTask};

use crate::response::{GameResponse, Response};

impl GameResponse for Race {
    /// The student's cards, without the computer's.
    fn get_response(&self) -> Option<Response> {
        let student = self.settings().get_student();
        let own_hops = self.position().hops().into_iter().filter(|hop| Some(hop.colour) == student);
        Some(Response::Sequence(own_hops.map(|hop| hop.card.into()).collect()))
    }
}

impl GameResponse for RaceTask {
    /// The first card of each race (0 for going second), the last plan's stones, or the last rule.
    fn get_response(&self) -> Option<Response> {
        Some(match self.position() {
            Task::First(openings) => {
                let get_card = |&opening: &Opening| {
                    if let Opening::First(card) = opening { card.into() } else { 0 }
                };
                Response::Sequence(openings.answers().iter().map(get_card).collect())
            }
            Task::Prove(proving) => {
                let stones = &proving.plans().last()?.marks;
                Response::Sequence(stones.iter().map(|&stone| stone.into()).collect())
            }
            Task::Rule(stating) => Response::Text(stating.gaps().last()?.words().into()),
        })
    }
}
