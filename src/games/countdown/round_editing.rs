//! What the activity editor offers and shows for Countdown's rounds.

use on_target_formats::games::countdown::find_unreachable_target;
use on_target_formats::link::GameLink;

use crate::i18n::join_with_dots;
use crate::play::presenter::RoundTemplate;

pub const ROUND_TEMPLATES: &[RoundTemplate] = &[
    RoundTemplate { label: message!(teach_add_numbers), route: "numbers?large=1&needs=4" },
    RoundTemplate { label: message!(teach_add_letters), route: "letters?vowels=4" },
    RoundTemplate { label: message!(teach_add_conundrum), route: "conundrum" },
];

/// Formats the tiles and the target, or the letters, if `link` gives them.
pub fn format_given_puzzle(link: &GameLink) -> Option<String> {
    let query = link.to_query();
    let tiles = query.get("tiles").or(query.get("letters"))?;
    let target = query.get("target").map(|target| t!(teach_target, target)).unwrap_or_default();
    Some(join_with_dots(&[&tiles.replace(',', ", ").to_ascii_uppercase(), &target]))
}

/// Formats a warning if `link` gives every student a target that cannot be reached.
pub fn format_round_warning(link: &GameLink) -> Option<String> {
    let (target, nearest) = find_unreachable_target(link)?;
    Some(t!(teach_out_of_reach, target = target.to_string(), nearest = nearest.to_string()))
}
