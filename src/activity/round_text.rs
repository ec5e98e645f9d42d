//! Each game's text about its marked rounds.

use on_target_formats::link::GameLink;

use crate::games::find_in_presenters;
use crate::play::teaching::presenter::TeachingPresenter;

pub fn list_marking_rules(link: &GameLink) -> Vec<String> {
    find_in_presenters!(P => link.settings().map(P::list_marking_rules)).unwrap_or_default()
}

pub fn format_sequence(link: &GameLink, moves: &[i64]) -> Option<String> {
    find_in_presenters!(P => link.settings().and_then(|it| P::format_sequence(it, moves)))
}

pub fn format_number_response(link: &GameLink, number: i64) -> Option<String> {
    find_in_presenters!(P => link.settings().and_then(|it| P::format_number_response(it, number)))
}
