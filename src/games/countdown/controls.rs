//! The row under the stage, which holds the controls for the next input.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::countdown::{Kind, Move, Phase};
use on_target_formats::save::Panel;
use on_target_session::{Input, UiInput};

use super::answer_controls::{MethodControls, WordControls};
use super::buzzers::Buzzers;
use super::declaration::DeclarationControls;
use super::state::{CountdownState, Scene, use_countdown};
use super::wording::get_play_again_label;
use crate::components::button::{Appearance, Button};
use crate::components::control_flow::Keyed;
use crate::play::game_screen::NextStep;

/// The row is remounted for each player, so that it has none of the other player's state.
#[derive(Clone, Copy, PartialEq)]
enum ControlRow {
    Absent,
    /// It reserves its space, so that nothing shifts when the computer or the dealer finishes.
    Empty,
    Answer(Colour),
    Buzzers,
    Declaration(Colour),
    Ruling(Colour),
    NextRound,
    FinalScores,
    NextStep,
}

#[component]
pub fn Controls() -> impl IntoView {
    let state = use_countdown();
    let render_ruling = move |label: &'static str, is_allowed| {
        view! { <Button label on_click=move || state.play_move(Move::Allow(is_allowed)) /> }
    };
    let render_next = move |label: &'static str, input: Input| {
        let on_click = move || state.session.send_input(input.clone());
        view! { <Button label appearance=Appearance::Primary test_id="next" on_click /> }.into_any()
    };
    let render_row = move |row| {
        let actions = match row {
            ControlRow::Absent => return ().into_any(),
            ControlRow::Empty => return view! { <div class="controls" /> }.into_any(),
            ControlRow::Answer(_) if state.get_round().kind() == Kind::Numbers => {
                return view! { <MethodControls /> }.into_any();
            }
            ControlRow::Answer(_) => return view! { <WordControls /> }.into_any(),
            ControlRow::Buzzers => return view! { <Buzzers /> }.into_any(),
            ControlRow::Declaration(_) => return view! { <DeclarationControls /> }.into_any(),
            ControlRow::Ruling(_) => view! {
                {render_ruling(t!(countdown_refuse_word), false)}
                {render_ruling(t!(countdown_allow_word), true)}
            }
            .into_any(),
            ControlRow::NextRound => render_next(t!(next_round), Move::NextRound.into()),
            ControlRow::FinalScores => render_next(
                t!(countdown_final_scores),
                UiInput::ShowPanel(Panel::FinalScores).into(),
            ),
            ControlRow::NextStep => {
                let play_again_label = get_play_again_label(state.get_game().programme());
                view! { <NextStep play_again_label /> }.into_any()
            }
        };
        view! { <div class="controls actions">{actions}</div> }.into_any()
    };

    view! { <Keyed value=move || select_row(state) children=render_row /> }
}

fn select_row(state: CountdownState) -> ControlRow {
    let game = state.get_game();
    let round = game.round();
    match round.phase() {
        Phase::Picking(colour) if round.kind() != Kind::Conundrum && !round.is_computer(colour) => {
            ControlRow::Absent
        }
        Phase::Picking(_) => ControlRow::Empty,
        Phase::Thinking(_) if round.needs_buzz() => ControlRow::Buzzers,
        Phase::Thinking(colour) | Phase::Showing(colour) if round.is_computer(colour) => {
            ControlRow::Empty
        }
        Phase::Thinking(colour) | Phase::Showing(colour) => ControlRow::Answer(colour),
        Phase::Declaring(colour) => ControlRow::Declaration(colour),
        Phase::Ruling(colour) => ControlRow::Ruling(colour),
        Phase::Over if !game.is_over() => ControlRow::NextRound,
        Phase::Over if game.programme().is_match() && state.get_scene() != Scene::FinalScores => {
            ControlRow::FinalScores
        }
        Phase::Over => ControlRow::NextStep,
    }
}
