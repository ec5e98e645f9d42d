//! Links and records: what they mean, what is rejected, and what must never change.

mod description;
mod frozen;
mod invalid_links;
mod languages;
mod laws;
mod lessons_and_dailies;
mod limits;
mod mangling;
mod mutations;
mod mutator;
mod packing;
mod records;
mod settings;
mod snapshot;

use on_target_engine::countdown;
use on_target_formats::games::countdown::CountdownSettings;
use on_target_formats::link::{GameLink, LinkError, Query};
use on_target_formats::route::Route;

fn parse_route(text: &str) -> Route {
    Route::parse(text).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn get_link_error(text: &str) -> LinkError {
    Route::parse(text).expect_err(text)
}

/// Its `Debug` form, without quotes or square brackets.
fn format_problem(text: &str) -> String {
    format!("{:?}", get_link_error(text).problem).replace(['"', '[', ']'], "")
}

fn format_activity_link<T: AsRef<str>>(title: &str, rounds: impl IntoIterator<Item = T>) -> String {
    let mut query = Query::default();
    query.push("title", title);
    rounds.into_iter().for_each(|round| query.push("round", round.as_ref()));
    query.format_route("activity")
}

/// `None` if `link` is another game's.
fn create_countdown(link: &GameLink, seed: &str) -> Option<countdown::Game> {
    Some(link.settings::<CountdownSettings>()?.create_game(seed))
}
