//! The stage of a numbers round: the target, a hint's diagram, and the input for its answer form.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::countdown::Move;
use on_target_engine::numbers::{AnswerForm, Puzzle, Working};

use super::expression_input::{BracketRow, ExpressionInput};
use super::fact_diagram::FactDiagram;
use super::state::use_countdown;
use super::step_input::{Selection, StepInput, StepInputState, StepResult};
use super::tiles::Target;
use crate::components::control_flow::Keyed;

#[component]
pub fn NumbersStage(puzzle: Puzzle) -> impl IntoView {
    let state = use_countdown();
    let target = view! { <Target value=puzzle.target() /> }.into_any();
    let header = if state.is_young() {
        target
    } else {
        view! {
            <div class="aimed">
                {target}
                <Keyed value=move || state.hint.read().as_ref()?.get_fact() let:fact>
                    {fact.map(|(fact, goal)| view! { <FactDiagram fact goal /> })}
                </Keyed>
            </div>
        }
        .into_any()
    };
    let input = match puzzle.answer_form() {
        AnswerForm::Any => view! { <SessionStepInput puzzle /> }.into_any(),
        AnswerForm::Expression => view! { <ExpressionInput puzzle /> }.into_any(),
        AnswerForm::Brackets => view! { <BracketRow puzzle /> }.into_any(),
    };

    view! { {header} {input} }
}

/// Renders a [`StepInput`] that plays its steps in the session.
#[component]
fn SessionStepInput(puzzle: Puzzle) -> impl IntoView {
    let state = use_countdown();
    let selection = RwSignal::new(Selection::None);
    // One player must not see the other's selection.
    Effect::new(move |previous_player: Option<Option<Colour>>| {
        let player = state.get_phase().player();
        if previous_player.is_some_and(|previous| previous != player) {
            selection.set(Selection::None);
        }
        player
    });
    let input_state = Memo::new(move |_| {
        // An opponent's method or a solution is read against the tiles as they were dealt.
        let shows_dealt_tiles =
            state.is_round_over() && (!state.is_solo() || state.get_round().is_revealed());
        let working = state.get_working();
        let working =
            working.map(|it| if shows_dealt_tiles { Working::new(it.puzzle()) } else { it });
        let (hint, is_young) = (state.hint.get(), state.is_young());
        let next_step = hint.as_ref().filter(|_| is_young).and_then(|hint| hint.get_next_step());
        StepInputState {
            slots: working.map(|working| working.slots()).unwrap_or_default(),
            is_enabled: state.may_answer(),
            is_hidden: state.are_tiles_hidden(),
            is_young,
            hinted_indices: hint.map(|hint| hint.tile_indices).unwrap_or_default(),
            hinted_operation: next_step.map(|step| step.operation),
        }
    });
    let on_step = Callback::new(move |step| {
        let previous_game = state.get_game();
        state.play_move(Move::Step(step));
        if state.get_game() == previous_game {
            StepResult::Rejected
        } else if state.get_phase() == previous_game.round().phase() {
            StepResult::Continued
        } else {
            StepResult::Finished
        }
    });
    let error_message = state.session.error_message;

    view! { <StepInput puzzle selection state=input_state error_message on_step /> }
}
