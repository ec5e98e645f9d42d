//! The task of choosing whether to go first, and with which card.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::race::{Hand, Opening, Openings, Task};
use on_target_formats::games::race::TaskMove;

use super::context::use_task;
use super::side_panel::{TaskHelpPanel, TaskResultPanel};
use super::wording::format_race_rules;
use crate::components::button::{Appearance, Button};
use crate::components::card::{CardFace, format_number_word};
use crate::components::control_flow::Keyed;
use crate::components::icon::{Glyph, Icon};
use crate::components::shortcuts::register_shortcuts;
use crate::games::race::prove::Playback;
use crate::games::race::text::{Paragraph, Span};
use crate::games::race::track::{Scene, Track};
use crate::platform::focus::handle_arrow_keys;

/// Renders the current race, with its choices or the verdict on the answer.
#[component]
pub fn OpeningTask() -> impl IntoView {
    let context = use_task();
    let render_state = move |(_, is_awaiting_answer)| {
        let task = context.get_task();
        let Task::First(openings) = &*task else { return None };
        let controls = if is_awaiting_answer {
            view! {
                <OpeningChoices hand=openings.race().playable() />
                <TaskHelpPanel title=t!(task_first) />
            }
            .into_any()
        } else {
            view! {
                <TaskResultPanel>
                    <Button
                        label=t!(task_next_race)
                        appearance=Appearance::Primary
                        test_id="next-race"
                        on_click=move || context.play_move(TaskMove::NextRace)
                    />
                </TaskResultPanel>
            }
            .into_any()
        };
        Some(view! {
            <div class="panel table">
                <Progress openings=openings.clone() /> <OpeningBoard openings=openings.clone() />
            </div>
            {controls}
        })
    };
    let get_state = move || (context.get_task().tries(), context.is_awaiting_answer());

    view! { <Keyed value=get_state children=render_state /> }
}

/// Renders the current race of `openings`. Once it is answered, it is played over its stones.
#[component]
pub fn OpeningBoard(openings: Openings) -> impl IntoView {
    let position = Arc::new(openings.race().clone());
    let rules = format_race_rules(&position);
    let track = match openings.played_out(openings.place()) {
        Some(game) => {
            let stones = position.stones(Colour::Blue).unwrap_or_default();
            view! { <Playback game stones /> }.into_any()
        }
        None => {
            let stones = Vec::new();
            let scene = Scene { position, shows_total: true, stones, alternative_hop: None };
            view! { <Track scene=Signal::stored(scene) /> }.into_any()
        }
    };

    view! { <Span class="bold centred task" test_id="race-rules" text=rules /> {track} }.into_any()
}

/// Renders a marker for each race, which shows whether its answer was correct.
#[component]
fn Progress(openings: Openings) -> impl IntoView {
    let (results, race_count) = (openings.results(), openings.races().len());
    let render_marker = |index| {
        let (class, glyph) = match results.get(index) {
            Some(true) => (Some("right"), Some(Glyph::CHECK)),
            Some(false) => (Some("wrong"), Some(Glyph::CLOSE)),
            None => ((index == openings.place()).then_some("now"), None),
        };
        view! { <span class=class>{glyph.map(|glyph| view! { <Icon glyph /> })}</span> }
    };
    let right = results.iter().filter(|&&is_correct| is_correct).count();
    let label = t!(task_progress, number = openings.place() + 1, races = race_count, right);

    view! {
        <div class="race-steps" role="img" aria-label=label>
            {(0..race_count).map(render_marker).collect_view()}
        </div>
    }
    .into_any()
}

/// Renders a button to go first with each card of `hand`, and a button to go second.
#[component]
fn OpeningChoices(hand: Hand) -> impl IntoView {
    let context = use_task();
    let submit_opening = move |opening| context.play_move(TaskMove::Opening(opening));
    register_shortcuts(move |key| key.parse().map(Opening::First).map(submit_opening).is_ok());
    let render_card = |value: u8| {
        view! {
            <Button
                label=format!("{value} {}", format_number_word(value))
                appearance=Appearance::Custom
                class="card"
                test_id=format!("card-blue-{value}")
                on_click=move || submit_opening(Opening::First(value))
            >
                <CardFace value />
            </Button>
        }
    };

    view! {
        <div class="near opening">
            <div class="openers blue">
                <Paragraph class="bold" text=t!(task_go_first) />
                <div
                    class="cards"
                    role="group"
                    aria-label=t!(task_go_first)
                    on:keydown=handle_arrow_keys
                >
                    {hand.iter().map(render_card).collect_view()}
                </div>
            </div>
            <Span class="soft" text=t!(task_or) />
            <Button
                label=t!(task_go_second)
                test_id="go-second"
                on_click=move || submit_opening(Opening::Second)
            />
        </div>
    }
    .into_any()
}
