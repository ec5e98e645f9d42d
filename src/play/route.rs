use leptos::prelude::*;
use on_target_formats::link::{Address, GameLink, GameSettings};
use on_target_session::Arrival;

use crate::components::display_settings::use_display_settings;
use crate::components::lazy::Lazy;
use crate::platform::chunks::LazyChunk;

/// A route whose settings have yet to be parsed.
#[derive(Clone)]
pub struct RouteRequest {
    pub address: Address,
    pub arrival: Arrival,
    /// Renders the screen that explains why the route is invalid.
    pub render_invalid_link: fn() -> AnyView,
}

/// Parses a route and renders its screen.
pub type RouteHandler = fn(RouteRequest) -> AnyView;

impl RouteRequest {
    /// Parses a link of the game `S`, and applies its display overrides.
    pub fn parse_game_link<S: GameSettings>(&self) -> Option<GameLink> {
        let link = GameLink::parse_as::<S>(&self.address.path, &self.address.query).ok()??;
        use_display_settings().set_link_overrides(link.display);
        Some(link)
    }
}

/// Passes `request` to the handler in `chunk`, once that has loaded.
pub fn render_lazy_route(chunk: LazyChunk<RouteHandler>, request: RouteRequest) -> AnyView {
    view! { <Lazy chunk is_screen=true let:handle>{handle(request.clone())}</Lazy> }.into_any()
}
