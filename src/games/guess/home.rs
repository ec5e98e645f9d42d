//! The game's entry on the home screen. It is in the first download, so it uses no game code.

use leptos::prelude::*;
use on_target_formats::games::guess::GuessSettings;
use on_target_formats::link::GameSettings;

use crate::components::icon::{Glyph, Icon};
use crate::play::home::{HomeEntry, YoungLink};

pub const HOME_ENTRY: HomeEntry = HomeEntry {
    route: "guess",
    name: message!(guess),
    description: message!(home_guess_line),
    render_art: || HomeArt().into_any(),
    paths: GuessSettings::PATHS,
    format_saved_game_name: |_| t!(guess).into(),
    young_link: Some(YoungLink {
        route: "guess?from=1&to=10&look=young&speak=on",
        name: message!(home_young_guess),
        render_picture: || Arrows().into_any(),
    }),
    render_shortcut: None,
};

/// Renders five bars, which the style sheet halves in turn.
#[component]
fn HomeArt() -> impl IntoView {
    view! { <div class="art guess-art"><span>"?"</span><span /><span /><span /><span /></div> }
        .into_any()
}

/// Renders the arrows for "higher" and "lower".
#[component]
fn Arrows() -> impl IntoView {
    view! { <div class="arrows"><Icon glyph=Glyph::UP /><Icon glyph=Glyph::DOWN /></div> }
        .into_any()
}
