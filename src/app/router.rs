//! Selects the screen for the route. A route is parsed in the chunk of its screen, because parsing
//! one in general reaches every game.

use leptos::prelude::*;
use on_target_formats::activity::Activity;
use on_target_formats::link::{Address, DisplayOverrides};
use on_target_formats::route::Route;

use super::about::About;
use super::home::Home;
use super::invalid_link::InvalidLink;
use crate::activity::{ActivityScreen, ActivitySource};
use crate::components::announcer::use_announcer;
use crate::components::control_flow::Keyed;
use crate::components::display_settings::use_display_settings;
use crate::components::language::use_language_selector;
use crate::components::lazy::Lazy;
use crate::components::teacher_screen::leave_screen_on_full_erasure;
use crate::games;
use crate::platform::chunks::{LazyChunk, lazy_chunk};
use crate::platform::frame::scroll_to_top;
use crate::platform::location::get_route;
use crate::platform::navigation::{Visit, use_navigator};
use crate::platform::word_list::use_word_list;
use crate::play::route::{RouteHandler, RouteRequest, render_lazy_route};
use crate::teacher::{Desk, Editor, LessonsScreen, ReplayPage, ResultsScreen, WorksheetScreen};

lazy_chunk!(const ABOUT in idle: fn() -> AnyView = || About().into_any());
lazy_chunk!(const INVALID_LINK in activity: fn() -> AnyView = || InvalidLink().into_any());
lazy_chunk!(const ACTIVITY in activity: RouteHandler = render_activity);
lazy_chunk!(const TEACH in teach: RouteHandler = render_teach);
lazy_chunk!(const LESSONS in teach: RouteHandler = render_lessons);
lazy_chunk!(const RESULTS in results: RouteHandler = render_results);
lazy_chunk!(const REPLAY in replay: RouteHandler = render_replay);

#[component]
pub fn Router() -> impl IntoView {
    let navigator = use_navigator();
    navigator.listen_for_route_changes();

    view! { <Keyed value=move || navigator.get_visit() let:visit><RouteScreen visit /></Keyed> }
}

#[component]
fn RouteScreen(visit: Visit) -> impl IntoView {
    // A worksheet that is opened from far down a page would otherwise show its answers first.
    if visit.index > 0 {
        scroll_to_top();
    }
    use_announcer().speech.cancel_speech();
    use_language_selector().apply_route_language(visit.arrival);
    use_word_list().clear_failure();

    let Ok(address) = Address::parse(&get_route()) else { return render_invalid_link() };
    let path = address.path.clone();
    // A game or an activity sets the overrides of its own link.
    if !games::is_game_path(&path) && !matches!(&*path, "activity" | "preview") {
        use_display_settings().set_link_overrides(DisplayOverrides::default());
    }
    if matches!(&*path, "teach" | "preview" | "results" | "lesson") {
        leave_screen_on_full_erasure();
    }
    let request = RouteRequest { address, arrival: visit.arrival, render_invalid_link };
    match &*path {
        "" => view! { <Home /> }.into_any(),
        "about" => render_lazy_screen(ABOUT),
        "activity" | "preview" => render_lazy_route(ACTIVITY, request),
        "teach" | "worksheet" => render_lazy_route(TEACH, request),
        "lesson" => render_lazy_route(LESSONS, request),
        "results" => render_lazy_route(RESULTS, request),
        "replay" => render_lazy_route(REPLAY, request),
        _ => games::render_route(request),
    }
}

fn render_invalid_link() -> AnyView {
    use_display_settings().set_link_overrides(DisplayOverrides::default());
    render_lazy_screen(INVALID_LINK)
}

fn render_lazy_screen(chunk: LazyChunk<fn() -> AnyView>) -> AnyView {
    view! { <Lazy chunk is_screen=true children=|render| render() /> }.into_any()
}

fn render_activity(request: RouteRequest) -> AnyView {
    let (activity, source) = match parse_route(&request) {
        Some(Route::Activity(activity)) => (activity, ActivitySource::Link),
        Some(Route::Preview { draft, activity }) => (activity, ActivitySource::Preview(draft)),
        _ => return render_invalid_link(),
    };
    use_display_settings().set_link_overrides(activity.display);
    view! { <ActivityScreen activity source /> }.into_any()
}

fn render_teach(request: RouteRequest) -> AnyView {
    let (activity, draft_id, lesson_id) = match parse_route(&request) {
        Some(Route::Worksheet(worksheet)) => {
            return view! { <WorksheetScreen worksheet /> }.into_any();
        }
        Some(Route::Teach(activity)) if activity == Activity::default() => {
            return view! { <Desk /> }.into_any();
        }
        Some(Route::Teach(activity)) => (activity, String::new(), String::new()),
        Some(Route::Editor { draft, lesson, activity }) => (activity, draft, lesson),
        _ => return render_invalid_link(),
    };
    view! { <Editor activity draft_id lesson_id arrival=request.arrival /> }.into_any()
}

fn render_lessons(request: RouteRequest) -> AnyView {
    let Some(Route::Lesson(lesson)) = parse_route(&request) else { return render_invalid_link() };
    view! { <LessonsScreen lesson /> }.into_any()
}

fn render_results(request: RouteRequest) -> AnyView {
    let Some(Route::Results(class_id)) = parse_route(&request) else {
        return render_invalid_link();
    };
    view! { <ResultsScreen class_id /> }.into_any()
}

fn render_replay(request: RouteRequest) -> AnyView {
    let Some(Route::Replay { envelope, from_step }) = parse_route(&request) else {
        return render_invalid_link();
    };
    view! { <ReplayPage envelope from_step arrival=request.arrival /> }.into_any()
}

fn parse_route(request: &RouteRequest) -> Option<Route> {
    Route::from_address(&request.address).and_then(Route::unpack).ok()
}
