//! Selects the screen for a route or a session, and defines the lazy chunks that hold the screens.

use leptos::prelude::*;
use on_target_formats::games::race::{RaceMode, RaceSettings};
use on_target_formats::link::GameLink;
use on_target_formats::save::Panel;
use on_target_session::games::race::{Race, RaceTask};

use super::board::PlayBoard;
use super::map::RaceMap;
use super::map_link::MAP_PATH;
use super::prove::{PlanPanel, VerdictPanel};
use super::review::ReviewPanel;
use super::screen::RaceScreen;
use super::tasks::TaskScreen;
use super::young::YoungBoard;
use crate::components::control_flow::Keyed;
use crate::components::lazy::Lazy;
use crate::platform::chunks::{LazyChunk, lazy_chunk};
use crate::play::free_play::render_free_play;
use crate::play::route::{RouteHandler, RouteRequest, render_lazy_route};
use crate::play::session::SessionHandle;

type SessionRenderer = fn(SessionHandle) -> AnyView;

lazy_chunk!(const RACE_PANEL in idle: fn(Panel) -> AnyView = |panel| match panel {
    Panel::Review => ReviewPanel().into_any(),
    Panel::Plan => PlanPanel().into_any(),
    Panel::Verdict => VerdictPanel().into_any(),
    Panel::Game | Panel::FinalScores => ().into_any(),
});
lazy_chunk!(const RACE_YOUNG_SCREEN in young: SessionRenderer =
    |session| view! { <RaceScreen session><YoungBoard /></RaceScreen> }.into_any());
lazy_chunk!(const RACE_TASK_SCREEN in tasks: SessionRenderer = render_task);
lazy_chunk!(const RACE_TASK_ROUTE in tasks: RouteHandler = |request| {
    match request.parse_game_link::<RaceSettings>() {
        Some(link) => render_free_play::<RaceTask>(&link, &request, render_task),
        None => (request.render_invalid_link)(),
    }
});
lazy_chunk!(const RACE_MAP_ROUTE in tasks: RouteHandler = |_| RaceMap().into_any());

pub fn render_route(request: RouteRequest) -> AnyView {
    if request.address.path == MAP_PATH {
        return render_lazy_route(RACE_MAP_ROUTE, request);
    }
    match request.parse_game_link::<RaceSettings>() {
        Some(link) if is_task(&link) => render_lazy_route(RACE_TASK_ROUTE, request),
        Some(link) => render_free_play::<Race>(&link, &request, render_session),
        None => (request.render_invalid_link)(),
    }
}

pub fn render_session(session: SessionHandle) -> AnyView {
    if let Some(chunk) = find_screen_chunk(session.get_session().link()) {
        return view! { <Lazy chunk is_screen=true let:render>{render(session)}</Lazy> }.into_any();
    }
    let render_panel = |panel| match panel {
        Panel::Game | Panel::FinalScores => PlayBoard().into_any(),
        Panel::Review | Panel::Plan | Panel::Verdict => {
            view! { <Lazy chunk=RACE_PANEL let:render>{render(panel)}</Lazy> }.into_any()
        }
    };

    view! {
        <RaceScreen session>
            <Keyed value=move || session.get_session().ui().panel children=render_panel />
        </RaceScreen>
    }
    .into_any()
}

/// Returns the chunk that has the screen of `link`, or `None` if that is in the first download.
pub fn find_screen_chunk(link: &GameLink) -> Option<LazyChunk<SessionRenderer>> {
    if is_task(link) {
        Some(RACE_TASK_SCREEN)
    } else {
        link.is_young().then_some(RACE_YOUNG_SCREEN)
    }
}

fn is_task(link: &GameLink) -> bool {
    link.settings::<RaceSettings>().is_some_and(|settings| settings.mode != RaceMode::Play)
}

fn render_task(session: SessionHandle) -> AnyView {
    view! { <TaskScreen session /> }.into_any()
}
