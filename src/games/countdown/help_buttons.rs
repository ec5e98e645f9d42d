//! The side panel's buttons that pass, open a hint and reveal the answer.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::countdown::{Kind, Move, Phase};

use super::state::{CountdownState, use_countdown};
use crate::components::button::Button;
use crate::components::confirm_button::ConfirmButton;
use crate::components::control_flow::Keyed;
use crate::play::hints::HintButton;

/// In characters. A longer name does not fit on a button, and the stage shows whose turn it is.
const MAX_BUTTON_NAME_LENGTH: usize = 8;

#[component]
pub fn HelpButtons() -> impl IntoView {
    let state = use_countdown();
    let has_hint_button =
        move || !matches!(state.get_phase(), Phase::Picking(_) | Phase::Ruling(_) | Phase::Over);
    let get_hint_label = move || match state.session.get_session().get_hint_stage() {
        0 => t!(hint),
        _ => t!(hint_next),
    };
    let hint = view! { <Show when=has_hint_button><HintButton label=get_hint_label /></Show> };
    let pass = view! { <GiveUpButton game_move=Move::Pass format_label=format_pass_label /> };
    // They are laid out from the end, so the one that is not always present comes first.
    let leading_buttons = if state.is_solo() {
        [pass.into_any(), hint.into_any()]
    } else {
        [hint.into_any(), pass.into_any()]
    };

    view! {
        <div class="actions help">
            {leading_buttons}
            <GiveUpButton
                game_move=Move::Reveal
                format_label=format_reveal_label
                test_id="reveal"
            />
        </div>
    }
    .into_any()
}

/// Renders a button that plays `game_move`, after a confirmation if that would lose a mark or a
/// round of a match.
#[component]
fn GiveUpButton(
    game_move: Move,
    /// Returns `None` while `game_move` is unavailable.
    format_label: fn(CountdownState) -> Option<String>,
    #[prop(optional, into)] test_id: Option<String>,
) -> impl IntoView {
    let state = use_countdown();
    let on_click = Callback::new(move |()| state.play_move(game_move.clone()));
    let render_button = move |(_, label): (Phase, Option<String>)| {
        let (label, test_id) = (label?, test_id.clone());
        Some(if state.with_game(|game| game.needs_give_up_confirmation()) {
            let question = t!(countdown_give_up);
            view! { <ConfirmButton label question nostrip:test_id=test_id on_confirm=on_click /> }
                .into_any()
        } else {
            view! { <Button label nostrip:test_id=test_id on_click /> }.into_any()
        })
    };

    // A pending confirmation lasts only while the player and the phase are unchanged.
    let get_key = move || (state.get_phase(), format_label(state));
    view! { <Keyed value=get_key children=render_button /> }
}

fn format_pass_label(state: CountdownState) -> Option<String> {
    let player = state.get_phase().player().filter(|_| state.has_two_humans());
    let name = player.map(|colour| state.get_player_name(colour));
    let name = name.filter(|name| name.chars().count() <= MAX_BUTTON_NAME_LENGTH);
    let label = name.map_or(t!(countdown_pass).into(), |name| t!(countdown_passes, name));
    state.with_game(|game| game.may_pass()).then_some(label)
}

fn format_reveal_label(state: CountdownState) -> Option<String> {
    let round = Some(state.get_round()).filter(|round| round.may_reveal())?;
    let label = match round.kind() {
        Kind::Numbers => t!(countdown_show_solution),
        Kind::Letters => t!(countdown_show_words),
        Kind::Conundrum if Colour::BOTH.iter().any(|&colour| round.points(colour) > 0) => {
            t!(countdown_show_meaning)
        }
        Kind::Conundrum => t!(countdown_show_answer),
    };
    let shows_cost = state.session.get_sequence().is_some_and(|it| it.shows_hint_costs)
        && round.phase() != Phase::Over;
    Some(if shows_cost { t!(countdown_for_no_marks, label) } else { label.into() })
}
