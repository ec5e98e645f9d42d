use leptos::prelude::*;
use on_target_classroom::games::countdown::coach::Progress;
use on_target_formats::games::countdown::{CoachLink, CoachTopic};

use super::charts::{MasteryBar, TermChart};
use super::history_file::HistoryFileControls;
use super::topics::{format_coach_route, get_topic_description, get_topic_name};
use crate::components::button::{LinkButton, format_href};
use crate::components::control_flow::Keyed;
use crate::components::screen::{BackLink, Screen};
use crate::platform::device::use_device;

/// Renders the coach's first screen: the suggested topic, and the mastery of every topic.
#[component]
pub fn Overview() -> impl IntoView {
    let device = use_device();
    let progress = RwSignal::new(Progress::load(&device));
    device.on_external_change(move || progress.set(Progress::load(&device)));
    let render_suggestion = move || {
        let topic = progress.read().suggest_topic();
        let is_new_student = progress.read().history.attempts.is_empty();
        view! { <Suggestion topic is_new_student /> }
    };
    let render_topic = move |topic| view! { <TopicRow topic progress /> };

    view! {
        <Screen
            class="page coach"
            title=t!(coach)
            leading=|| view! { <BackLink label=t!(countdown_back) route="countdown" /> }
        >
            {render_suggestion}
            <div class="columns">
                <div class="panel stack">
                    <h2>{t!(coach_techniques)}</h2>
                    <ol class="topics">
                        {CoachTopic::list_all().map(render_topic).collect_view()}
                    </ol>
                </div>
                <div class="panel stack">
                    <Keyed value=move || progress.read().list_term_scores() let:scores>
                        <TermChart scores />
                    </Keyed>
                    <HistoryFileControls progress />
                </div>
            </div>
        </Screen>
    }
}

#[component]
fn Suggestion(topic: CoachTopic, is_new_student: bool) -> impl IntoView {
    let (introduction, start_label) = if is_new_student {
        (t!(coach_welcome), t!(coach_start))
    } else {
        (t!(coach_next), t!(coach_practise))
    };
    let junior_link = is_new_student.then(|| {
        let route = format_coach_route(CoachLink::Practise(CoachTopic::Junior));
        view! { <LinkButton route label=t!(coach_start_junior) class="on-stage" /> }
    });

    view! {
        <div class="stage up-next">
            <div class="grow">
                <p class="soft" prop:textContent=introduction />
                <h2 prop:textContent=get_topic_name(topic) />
                <p prop:textContent=get_topic_description(topic) />
            </div>
            <div class="row wrap">
                <a
                    class="btn gold"
                    href=format_href(&format_coach_route(CoachLink::Practise(topic)))
                    data-testid="coach-start"
                    data-next=""
                    prop:textContent=start_label
                />
                {junior_link}
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn TopicRow(topic: CoachTopic, progress: RwSignal<Progress>) -> impl IntoView {
    let name = get_topic_name(topic);
    let render_bar = move || {
        let percent = progress.read().skill.compute_mastery(topic);
        view! { <MasteryBar topic percent /> }
    };
    let (example_name, practise_name) = (t!(coach_example_of, name), t!(coach_practise_of, name));
    let render_link = |text: &'static str, accessible_name: String, link| {
        let href = format_href(&format_coach_route(link));
        view! { <a class="btn" href=href aria-label=accessible_name>{text}</a> }
    };

    view! {
        <li>
            <div class="grow"><span>{name}</span> {render_bar}</div>
            {render_link(t!(coach_example), example_name, CoachLink::Example(topic))}
            {render_link(t!(coach_practise), practise_name, CoachLink::Practise(topic))}
        </li>
    }
    .into_any()
}
