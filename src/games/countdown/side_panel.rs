//! The panel beside the stage: the working and hints during a round, and the results after it.

use leptos::prelude::*;
use on_target_engine::countdown::{Kind, Phase};
use on_target_engine::numbers::{Step, Working};

use super::help_buttons::HelpButtons;
use super::letters_stage::RackNote;
use super::prompts::{format_prompt, format_stage_prompt};
use super::results::RoundResults;
use super::solutions::{Solutions, WorkingLines};
use super::state::{CountdownState, use_countdown};
use super::wording::{format_objective, get_kind_name};
use crate::components::control_flow::Keyed;
use crate::components::layout::{ErrorMessage, ScrollArea};
use crate::components::word_list::WordListStatus;
use crate::play::hints::HintPanel;

#[component]
pub fn SidePanel() -> impl IntoView {
    let state = use_countdown();
    let render_owner_content =
        move || state.session.get_sequence().map(|sequence| sequence.side_content.run());
    let render_content = move |(_, is_round_over)| {
        if is_round_over {
            view! {
                <ScrollArea label=t!(result_panel)>
                    <Show when=move || state.get_round().is_revealed()>
                        <Solutions table=untrack(|| state.get_round().table().clone()) />
                    </Show>
                    <RoundResults />
                    {render_owner_content()}
                </ScrollArea>
            }
            .into_any()
        } else {
            view! {
                <ScrollArea label=t!(countdown_this_round)>
                    <ErrorMessage message=state.session.error_message />
                    <RackNote />
                    <RoundGuidance />
                    {render_owner_content()}
                </ScrollArea>
            }
            .into_any()
        }
    };

    view! {
        <div class="side panel">
            <Keyed
                value=move || (state.get_game().round_number(), state.is_round_over())
                children=render_content
            />
            <HelpButtons />
        </div>
    }
    .into_any()
}

/// Renders the open hint, the instruction and the steps so far.
#[component]
fn RoundGuidance() -> impl IntoView {
    let state = use_countdown();
    let awaits_word_list = move || {
        let has_failed = state.word_list.has_failed() && state.get_round().kind() != Kind::Numbers;
        (has_failed || state.session.get_session().ui().has_pending_moves())
            && !matches!(state.get_phase(), Phase::Picking(_))
    };
    let hint = state.hint;
    let get_hint_text = move || hint.get().map(|hint| hint.text).unwrap_or_default();
    let render_guidance = move || {
        let (instruction, working) = select_guidance(state);
        let heading = get_kind_name(state.get_round().kind());
        view! {
            {instruction.map(|text| view! {
                <h2 prop:textContent=heading />
                <p prop:textContent=text />
            })}
            {working.map(|working| view! { <WorkingSummary working /> })}
        }
    };

    view! {
        <Show when=awaits_word_list><WordListStatus /></Show>
        <Show when=move || hint.read().is_some()>
            <HintPanel
                stage=move || hint.read().as_ref().map_or(0, |hint| hint.stage)
                stage_count=move || hint.read().as_ref().map_or(0, |hint| hint.stage_count)
            >
                <p class="note" prop:textContent=get_hint_text />
            </HintPanel>
        </Show>
        {render_guidance}
    }
    .into_any()
}

#[component]
fn WorkingSummary(working: Working) -> impl IntoView {
    let closest = working.closest().value();
    let distance = working.puzzle().distance(closest);
    let summary = t!(countdown_closest, closest = closest.to_string(), away = distance);

    view! {
        <h2 prop:textContent=t!(countdown_your_working) />
        <WorkingLines lines=working.steps().iter().map(Step::to_string).collect() />
        <p class="soft" prop:textContent=summary />
    }
    .into_any()
}

/// Returns the instruction and the working to show.
fn select_guidance(state: CountdownState) -> (Option<String>, Option<Working>) {
    let (kind, phase) = (state.get_round().kind(), state.get_phase());
    let working = state.get_working().filter(|working| !working.moves().is_empty());
    let has_numbers_hint = state.hint.read().is_some() && kind == Kind::Numbers;
    match phase {
        // The working or the hint replaces the instruction.
        Phase::Thinking(_) if working.is_some() || has_numbers_hint => (None, working),
        Phase::Declaring(_) => (Some(t!(countdown_declare_now).into()), None),
        Phase::Picking(_) => (Some(format_objective(kind)), None),
        _ if state.are_tiles_hidden() || format_stage_prompt(state).is_some() => {
            (Some(format_objective(kind)), None)
        }
        _ => (Some(format_prompt(state)), working),
    }
}
