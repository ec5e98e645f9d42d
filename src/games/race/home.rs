//! The race's part of the home screen.

use leptos::prelude::*;
use on_target_formats::games::race::RaceSettings;
use on_target_formats::link::{Address, GameLink, GameSettings};

use super::map_link::MAP_PATH;
use super::text::Span;
use super::wording::format_name;
use crate::components::button::format_href;
use crate::components::card::CardFace;
use crate::components::mascot::Mascot;
use crate::components::stars::StarIcons;
use crate::play::home::{HomeEntry, YoungLink};

pub const HOME_ENTRY: HomeEntry = HomeEntry {
    route: "race",
    name: message!(home_race),
    description: message!(home_race_line),
    render_art: || HomeArt().into_any(),
    paths: RaceSettings::PATHS,
    format_saved_game_name,
    young_link: Some(YoungLink {
        route: "race?challenge=first-steps&red=easy&look=young&speak=on",
        name: message!(home_young_race),
        render_picture: || view! { <Mascot /> }.into_any(),
    }),
    render_shortcut: Some(|| MapShortcut().into_any()),
};

/// Renders three decorative cards.
#[component]
fn HomeArt() -> impl IntoView {
    let cards = [("card blue", 2), ("card red", 5), ("card blue", 1)]
        .into_iter()
        .map(|(class, value)| view! { <div class=class><CardFace value /></div> }.into_any());

    view! { <div class="art race-art">{cards.collect_view()}</div> }.into_any()
}

/// Renders a link to the map of races.
#[component]
fn MapShortcut() -> impl IntoView {
    view! {
        <a class="btn gold to-map" href=format_href(MAP_PATH)>
            <StarIcons is_earned=vec![true] />
            <Span text=t!(race_map) />
        </a>
    }
    .into_any()
}

fn format_saved_game_name(address: &Address) -> String {
    let link = GameLink::parse_as::<RaceSettings>(&address.path, &address.query).ok().flatten();
    link.and_then(|link| link.settings().map(format_name)).unwrap_or_else(|| t!(race).into())
}
