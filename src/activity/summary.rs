//! The attempt's marks: at its end, and in a dialog during any round.

use leptos::prelude::*;
use on_target_classroom::results::Score;
use on_target_engine::marks;

use super::attempt::{EditorBackButton, use_attempt};
use super::delivery_status::DeliveryStatusLine;
use super::marking_guide::MarkingGuide;
use super::students::StudentButtons;
use super::submission::SubmissionForm;
use crate::components::announcer::use_announcer;
use crate::components::print_button::PrintButton;
use crate::components::screen::Screen;
use crate::components::stars::StarIcons;
use crate::platform::chunks::lazy_chunk;
use crate::platform::time::get_today;
use crate::review::recap::Recap;

lazy_chunk!(pub const SUMMARY_SCREEN in replay: fn() -> AnyView = || SummaryScreen().into_any());
lazy_chunk!(pub const MARKS_OVERVIEW in replay: fn() -> AnyView = || MarksOverview().into_any());

/// Renders the finished attempt.
#[component]
fn SummaryScreen() -> impl IntoView {
    let attempt = use_attempt();
    let runner = attempt.runner;
    let percent = runner.with_untracked(|it| it.attempt().compute_total(it.activity(), 100));
    let get_name_line = move || match runner.read().attempt().submitted_by.as_str() {
        "" => t!(activity_name_line).to_owned(),
        name => t!(activity_name, name),
    };

    view! {
        <Screen class="page" title=attempt.get_title() leading=EditorBackButton>
            <section
                class="panel stack summary"
                aria-label=t!(activity_summary)
                data-testid="summary"
                data-percent=percent.to_string()
            >
                <div class="row spread print-only">
                    <span prop:textContent=get_name_line />
                    <span>{get_today()}</span>
                </div>
                <div class="row spread"><Total percent /></div>
                <DeliveryStatusLine />
                <SubmissionForm />
                <MarkedRounds />
            </section>
            <div class="row wrap no-print"><PrintButton /><StudentButtons /></div>
            <div class="no-print"><MarkingGuide /></div>
        </Screen>
    }
}

/// Renders and narrates the attempt's stars, or else `percent`.
#[component]
fn Total(percent: u32) -> impl IntoView {
    let (attempt, announcer) = (use_attempt(), use_announcer());
    if !attempt.has_stars() {
        announcer.narrate(&t!(activity_finished, percent));
        return view! {
            <h2>{t!(activity_your_mark)}</h2>
            <span class="total">{t!(percent, percent)}</span>
        }
        .into_any();
    }
    let (stars, max_stars) = marks::stars(attempt.runner.read_untracked().attempt().marks());
    announcer.narrate(&t!(activity_finished_stars, stars));

    view! {
        <h2>{t!(activity_your_stars)}</h2>
        <div class="row">
            <StarIcons is_earned=[true] />
            <span class="total">{t!(activity_star_total, stars, most = max_stars)}</span>
        </div>
    }
    .into_any()
}

/// Renders the body of the dialog that a student can open during any round.
#[component]
fn MarksOverview() -> impl IntoView {
    let has_marks = !use_attempt().runner.read_untracked().attempt().marks().is_empty();

    view! {
        <div class="row wrap spread"><DeliveryStatusLine /><StudentButtons /></div>
        <MarkedRounds />
        <details><summary>{t!(hand_in_unfinished)}</summary><SubmissionForm /></details>
        <MarkingGuide is_open=!has_marks />
    }
    .into_any()
}

/// Renders the rounds that have marks, with the marks as they were awarded.
#[component]
fn MarkedRounds() -> impl IntoView {
    let runner = use_attempt().runner.read_untracked();
    let (activity, submission) = (runner.activity().clone(), runner.create_submission());
    let scores = runner.attempt().marks().iter().copied().map(Score::Verified).collect();
    let has_stars = activity.has_stars;

    view! { <Recap activity submission scores has_stars is_for_teacher=false /> }
}
