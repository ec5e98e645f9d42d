use leptos::prelude::*;

use super::card_input::{CardDropTarget, DragPreview, register_card_input};
use super::context::use_race;
use super::hand::{OpponentHand, PlayerHand};
use super::hint_text::list_hinted_stones;
use super::narration::describe_outcome;
use super::question::{QuestionEquation, find_first_help_hop};
use super::side_panel::SidePanel;
use super::sum::RunningSum;
use super::track::{Scene, Track};
use crate::components::control_flow::Keyed;
use crate::components::outcome::OutcomeBanner;
use crate::play::game_screen::SessionClock;

/// Renders the race as it is played: both hands, the table between them and the side panel.
#[component]
pub fn PlayBoard() -> impl IntoView {
    let race = use_race();
    register_card_input(race);
    let scene = Signal::derive(move || Scene {
        position: race.get_position(),
        shows_total: race.shows_total(),
        stones: list_hinted_stones(race),
        alternative_hop: find_first_help_hop(&race.get_position()).filter(|_| race.shows_total()),
    });
    let render_sum = move |question| match question {
        Some(question) => view! { <QuestionEquation question /> }.into_any(),
        None => {
            let position = Signal::derive(move || race.get_position());
            view! { <RunningSum position hides_total=!race.settings().show_total /> }.into_any()
        }
    };

    view! {
        <OpponentHand />
        <CardDropTarget>
            {move || describe_outcome(race).map(|outcome| view! { <OutcomeBanner outcome /> })}
            <Keyed value=move || race.get_position().question() children=render_sum />
            <Track scene />
            <TurnClock />
        </CardDropTarget>
        <div class="near"><PlayerHand colour=race.get_viewer() /></div>
        <SidePanel />
        <DragPreview />
    }
    .into_any()
}

/// Renders the session's clock, if it has one, until the race is over.
#[component]
pub fn TurnClock() -> impl IntoView {
    let race = use_race();

    view! {
        <Keyed value=move || race.is_over() let:is_over>{(!is_over).then(SessionClock)}</Keyed>
    }
}
