use leptos::prelude::*;
use on_target_classroom::games::countdown::coach::Progress;
use on_target_formats::games::countdown::{CoachLink, CoachTopic};

use super::charts::{MasteryList, TermChart};
use super::topics::{format_coach_route, get_topic_name};
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button, LinkButton};
use crate::components::icon::{Glyph, Icon};
use crate::components::outcome::{Outcome, OutcomeBanner};
use crate::components::screen::{BackLink, Screen};
use crate::platform::device::use_device;
use crate::platform::navigation::use_navigator;

/// Renders the screen that follows a finished set.
#[component]
pub fn SetSummary(
    topic: CoachTopic,
    /// For each puzzle, its hint count, or `None` if it is unsolved.
    results: Vec<Option<u8>>,
) -> impl IntoView {
    let (progress, navigator) = (Progress::load(&use_device()), use_navigator());
    let solved_count = results.iter().flatten().count();
    let outcome = Outcome {
        result_attribute: ("data-solved", solved_count.to_string()),
        headline: t!(coach_solved, solved = solved_count, puzzles = results.len()),
        detail: if results.contains(&None) { t!(coach_misses_return) } else { "" }.into(),
        is_success: 2 * solved_count > results.len(),
    };
    use_announcer().speak_introduction(&outcome.format_narration());
    let (next_topic, scores) = (progress.suggest_topic(), progress.list_term_scores());
    let next_label =
        t!(coach_next_set, same = next_topic == topic, name = get_topic_name(next_topic));
    let open_next_set =
        move || navigator.open_route(&format_coach_route(CoachLink::Practise(next_topic)));
    let render_result = |hint_count| view! { <li><ResultIcon hint_count /></li> };

    view! {
        <Screen
            class="page coach"
            title=t!(coach)
            leading=|| view! { <BackLink label=t!(coach_back) route="coach" /> }
            subtitle=move || view! { <span class="chip">{get_topic_name(topic)}</span> }
        >
            <div class="panel stack">
                <OutcomeBanner outcome test_id="set-outcome" />
                <ol class="row">{results.into_iter().map(render_result).collect_view()}</ol>
                <div class="row wrap">
                    <Button
                        label=next_label
                        appearance=Appearance::Primary
                        test_id="again"
                        on_click=open_next_set
                    />
                    <LinkButton route="coach" label=t!(coach_my_progress) />
                </div>
            </div>
            <div class="columns">
                <div class="panel stack">
                    <MasteryList skill=progress.skill current_topic=topic />
                </div>
                <div class="panel"><TermChart scores /></div>
            </div>
        </Screen>
    }
}

/// Renders one puzzle's result. `hint_count` is `None` if it is unsolved.
#[component]
fn ResultIcon(hint_count: Option<u8>) -> impl IntoView {
    let (class, glyph) = match hint_count {
        Some(0) => ("try solved", Glyph::CHECK),
        Some(_) => ("try helped", Glyph::BULB),
        None => ("try", Glyph::REPEAT),
    };
    let label = hint_count.map_or(t!(coach_missed).into(), |hints| t!(coach_solved_with, hints));

    view! { <span class=class role="img" aria-label=label><Icon glyph /></span> }.into_any()
}
