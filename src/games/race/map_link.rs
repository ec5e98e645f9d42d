use leptos::prelude::*;
use on_target_session::games::race::stars::MapNode;

use super::context::use_race;
use super::text::Span;
use crate::components::button::format_href;
use crate::components::icon::{Glyph, Icon};
use crate::components::stars::StarIcons;
use crate::platform::device::use_device;

/// The route of the map of races.
pub const MAP_PATH: &str = "challenges";

/// Renders a link to the map, with the stars of this race if it is on the map. A marked round has
/// no such link.
#[component]
pub fn MapLink() -> impl IntoView {
    let (race, device) = (use_race(), use_device());
    let render_stars = move || {
        let stars = MapNode::from_settings(&race.settings())?.list_stars(&device);
        let is_earned: Vec<bool> = stars.iter().map(|&(_, is_earned)| is_earned).collect();
        Some(view! { <StarIcons is_earned /> })
    };
    let render_link = || {
        view! {
            <a class="btn to-map" href=format_href(MAP_PATH)>
                <Icon glyph=Glyph::STAR />
                <Span text=t!(race_map) />
                {render_stars}
            </a>
        }
    };

    (!race.is_marked()).then(render_link).into_any()
}
