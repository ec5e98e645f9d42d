//! The players' answers in a finished round.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::countdown::{Answer, Round};
use on_target_engine::numbers::BuiltOn;

use super::state::use_countdown;
use super::techniques::get_technique_name;
use super::wording::format_answer;
use crate::i18n::get_colour_id;

/// Renders the players' answers side by side, and any solution that extends a player's own steps.
#[component]
pub fn RoundResults() -> impl IntoView {
    let state = use_countdown();
    let round = state.get_round();
    let translate = state.has_two_humans().then_some("no");
    let render_answer = |colour| {
        let technique = round.technique(colour).map(|technique| {
            let name = get_technique_name(technique);
            view! { <span class="soft" data-testid="technique">{name}</span> }
        });
        view! {
            <div class="work">
                <div class="bold">
                    <span class=get_colour_id(colour) translate=translate>
                        {state.get_player_name(colour)}
                    </span>
                </div>
                <AnswerText round=round.clone() colour />
                {technique}
            </div>
        }
    };
    let render_extension = |colour| {
        let BuiltOn { start, method } = round.built_on(colour)?;
        let (you, name) = (state.is_addressed_as_you(colour), state.get_player_name(colour));
        Some(view! {
            <div class="note" data-testid="built-on">
                <p>{t!(countdown_built_on, you, name, start = start.to_string())}</p>
                <p class="bold">{format!("{method}\u{a0}=\u{a0}{}", method.value())}</p>
            </div>
        })
    };
    let has_answered = |&colour: &Colour| round.answer(colour) != Some(&Answer::Revealed);
    let answers =
        round.players().into_iter().filter(has_answered).map(render_answer).collect_view();
    let answers = view! { <div class="rivals">{answers}</div> }.into_any();
    let extensions = round.players().into_iter().filter_map(render_extension).collect_view();

    // The stage already shows a solo player's answer, so its extension comes first.
    if state.is_solo() {
        [extensions.into_any(), answers]
    } else {
        [answers, extensions.into_any()]
    }
}

/// Renders the answer of the player with `colour`. A word is protected from translation.
#[component]
pub fn AnswerText(round: Round, colour: Colour) -> impl IntoView {
    let text = view! { <p prop:textContent=format_answer(&round, colour) /> };
    if round.answer(colour).and_then(Answer::word).is_some() {
        view! { <div translate="no">{text}</div> }.into_any()
    } else {
        text.into_any()
    }
}
