//! The main area of the screen: the tiles, the caption and the clocks.

use leptos::prelude::*;
use on_target_engine::countdown::{Kind, Phase, Table};
use on_target_session::Session;

use super::letters_stage::LettersStage;
use super::numbers_stage::NumbersStage;
use super::outcomes::create_round_outcome;
use super::picking::TilePicker;
use super::prompts::format_stage_prompt;
use super::scoreboard::MatchSummary;
use super::solutions::LargeSolution;
use super::state::{Scene, use_countdown};
use crate::components::clock::AnswerTimer;
use crate::components::control_flow::Keyed;
use crate::components::outcome::OutcomeBanner;
use crate::i18n::get_colour_id;
use crate::play::game_screen::SessionClock;

#[component]
pub fn Stage() -> impl IntoView {
    let state = use_countdown();
    let seconds_to_answer = state.session.create_selector(Session::get_seconds_to_answer);

    view! {
        <div class="stage">
            <CurrentPlayer />
            <Keyed value=move || state.get_scene() let:scene><SceneContent scene /></Keyed>
            <Caption />
            <Show when=move || matches!(state.get_phase(), Phase::Thinking(_))>
                <SessionClock />
            </Show>
            <Show when=move || seconds_to_answer.get().is_some()>
                <AnswerTimer seconds=move || seconds_to_answer.get().unwrap_or(0) />
            </Show>
        </div>
    }
    .into_any()
}

/// Renders which of two human players is to answer.
#[component]
fn CurrentPlayer() -> impl IntoView {
    let state = use_countdown();
    let render = move || match state.get_phase() {
        Phase::Thinking(colour) | Phase::Showing(colour)
            if state.has_two_humans() && !state.get_round().needs_buzz() =>
        {
            let text = t!(countdown_to_answer, name = state.get_player_name(colour));
            Some(view! {
                <div class="whose"><span class=get_colour_id(colour) prop:textContent=text /></div>
            })
        }
        _ => None,
    };
    render.into_any()
}

#[component]
fn SceneContent(scene: Scene) -> impl IntoView {
    match use_countdown().get_round().table() {
        _ if scene == Scene::FinalScores => view! { <MatchSummary /> }.into_any(),
        Table::Empty | Table::Picks(_) => view! { <TilePicker /> }.into_any(),
        Table::Numbers(working) => {
            view! { <NumbersStage puzzle=working.puzzle().clone() /> }.into_any()
        }
        Table::Letters(rack) => view! { <LettersStage rack=rack.clone() /> }.into_any(),
        Table::Conundrum(conundrum) => {
            view! { <LettersStage rack=conundrum.scramble().clone() /> }.into_any()
        }
    }
}

/// Renders the outcome or an urgent prompt, in large type under the tiles.
#[component]
fn Caption() -> impl IntoView {
    let state = use_countdown();
    let render = move || {
        let round = state.get_round();
        if state.get_scene() == Scene::FinalScores {
            return None;
        }
        let content = if round.phase() == Phase::Over {
            let solution = (round.is_revealed() && round.kind() == Kind::Numbers)
                .then(|| view! { <LargeSolution table=round.table().clone() /> });
            view! { <OutcomeBanner outcome=create_round_outcome(state) /> {solution} }.into_any()
        } else {
            let prompt = format_stage_prompt(state)?;
            view! { <p class="prompt" prop:textContent=prompt /> }.into_any()
        };
        Some(view! { <div class="caption">{content}</div> })
    };
    render.into_any()
}
