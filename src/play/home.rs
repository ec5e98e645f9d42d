//! What a game contributes to the home screen.

use leptos::prelude::*;
use on_target_formats::link::Address;
use on_target_session::saved_games::find_route_under_way;

use crate::components::button::format_href;
use crate::components::icon::{Glyph, Icon};
use crate::i18n::Message;
use crate::platform::device::use_device;

#[derive(Clone, Copy)]
pub struct HomeEntry {
    /// The route that its card opens.
    pub route: &'static str,
    pub name: Message,
    pub description: Message,
    pub render_art: fn() -> AnyView,
    /// The paths of its saved games.
    pub paths: &'static [&'static str],
    /// Returns the name of a saved game, without loading the game's code.
    pub format_saved_game_name: fn(&Address) -> String,
    pub young_link: Option<YoungLink>,
    /// Renders a link to one of its pages, beside the daily puzzles.
    pub render_shortcut: Option<fn() -> AnyView>,
}

/// A link to the game for children who cannot read.
#[derive(Clone, Copy)]
pub struct YoungLink {
    pub route: &'static str,
    /// The accessible name.
    pub name: Message,
    pub render_picture: fn() -> AnyView,
}

/// Renders a link to the most recent unfinished game that has one of `paths`, if there is one.
#[component]
pub fn ResumeLink(
    paths: &'static [&'static str],
    format_name: fn(&Address) -> String,
) -> impl IntoView {
    let device = use_device();
    let render_link = move || {
        let route = find_route_under_way(paths, &device)?;
        let label = t!(home_carry_on_with, game = format_name(&Address::parse(&route).ok()?));
        // On a narrow screen, the style sheet shows `data-text` in place of the label.
        Some(view! {
            <a class="btn carry-on" href=format_href(&route)>
                <Icon glyph=Glyph::PLAY />
                <span class="which" prop:textContent=label />
                <span class="short" data-text=t!(home_carry_on) aria-hidden="true" />
            </a>
        })
    };
    render_link.into_any()
}
