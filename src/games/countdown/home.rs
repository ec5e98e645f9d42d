//! Countdown's part of the home screen. It is in the first download, so it reaches no engine code.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_formats::games::countdown::CountdownSettings;
use on_target_formats::link::GameSettings;

use crate::components::counters::Dots;
use crate::play::home::{HomeEntry, YoungLink};

pub const HOME_ENTRY: HomeEntry = HomeEntry {
    route: "countdown",
    name: message!(countdown),
    description: message!(home_countdown_line),
    render_art: || HomeArt().into_any(),
    paths: CountdownSettings::PATHS,
    format_saved_game_name: |address| get_game_name(&address.path).into(),
    young_link: Some(YoungLink {
        route: "numbers?junior=20&needs=2&operations=add-subtract&look=young&speak=on",
        name: message!(home_young_numbers),
        render_picture: || YoungPicture().into_any(),
    }),
    render_shortcut: None,
};

/// Returns the name of the game that has `path`, which is one of `CountdownSettings::PATHS`.
pub fn get_game_name(path: &str) -> &'static str {
    match path {
        "numbers" => t!(countdown_numbers),
        "letters" => t!(countdown_letters),
        "conundrum" => t!(countdown_conundrum),
        _ => t!(countdown_match),
    }
}

#[component]
fn HomeArt() -> impl IntoView {
    view! {
        <div class="art countdown-art">
            <span class="target">"952"</span>
            <div class="row" translate="no">
                <span class="tile">"75"</span>
                <span class="tile">"3"</span>
                <span class="tile">"W"</span>
                <span class="tile">"O"</span>
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn YoungPicture() -> impl IntoView {
    view! {
        <div class="tile" translate="no"><Dots count=5 max_count=5 colour=Colour::Blue /></div>
    }
    .into_any()
}
