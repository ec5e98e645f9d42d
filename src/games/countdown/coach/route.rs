use leptos::prelude::*;
use on_target_classroom::games::countdown::coach::PracticeSet;
use on_target_formats::games::GamePage;
use on_target_formats::games::countdown::CoachLink;
use on_target_formats::route::Route;
use on_target_session::Arrival;

use super::example::WorkedExample;
use super::overview::Overview;
use super::practice::Practice;
use super::topics::format_coach_route;
use crate::components::control_flow::Keyed;
use crate::platform::device::use_device;
use crate::platform::navigation::use_navigator;
use crate::play::route::RouteRequest;

pub fn render_coach_route(request: RouteRequest) -> AnyView {
    let Ok(Route::GamePage(GamePage::Coach(link))) = Route::from_address(&request.address) else {
        return (request.render_invalid_link)();
    };
    let (device, navigator) = (use_device(), use_navigator());
    let (topic, starts_with_example) = match link {
        CoachLink::Progress => return view! { <Overview /> }.into_any(),
        CoachLink::Example(topic) => (topic, true),
        CoachLink::Practise(topic) => (topic, PracticeSet::is_new_topic(topic, &device)),
    };
    let arrival = if starts_with_example { Arrival::Navigated } else { request.arrival };
    let shows_example = RwSignal::new(starts_with_example);
    let on_finish = Callback::new(move |()| {
        navigator.rewrite_route(&format_coach_route(CoachLink::Practise(topic)));
        shows_example.set(false);
    });
    let render_screen = move |shows_example| {
        if shows_example {
            view! { <WorkedExample topic on_finish /> }.into_any()
        } else {
            view! { <Practice topic arrival /> }.into_any()
        }
    };

    view! { <Keyed value=move || shows_example.get() children=render_screen /> }.into_any()
}
