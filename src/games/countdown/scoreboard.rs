//! The scores of a match.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::countdown::{Phase, Round, Table};
use on_target_session::games::countdown::get_best_match_score;

use super::outcomes::create_match_outcome;
use super::results::AnswerText;
use super::state::use_countdown;
use super::wording::get_kind_name;
use crate::components::button::Button;
use crate::components::dialog::use_dialog;
use crate::components::layout::ScrollArea;
use crate::components::outcome::OutcomeBanner;
use crate::i18n::get_colour_id;
use crate::platform::device::use_device;

/// Renders the round number and the scores, for the header.
#[component]
pub fn ScoreBar() -> impl IntoView {
    let (state, dialog) = (use_countdown(), use_dialog());
    let round_count = state.get_game().programme().rounds().len();
    // It is `None` in a tie-break.
    let get_round_number =
        move || Some(state.get_game().round_number()).filter(|&it| it <= round_count);
    let format_round = move || match get_round_number() {
        Some(number) => t!(round_of, number, rounds = round_count),
        None => t!(countdown_tie_break).into(),
    };
    let format_short_round = move || match get_round_number() {
        Some(number) => format!("{number}/{round_count}"),
        None => t!(countdown_tie_break_short).into(),
    };
    let get_score = move |colour| state.get_game().score(colour);
    let format_label = move || {
        let format_score =
            |colour| format!("{} {}", state.get_player_name(colour), get_score(colour));
        let scores: Vec<String> = list_players(&state.get_round()).map(format_score).collect();
        t!(countdown_scoreboard, scores = scores.join(" "))
    };
    let render_score = move |colour| {
        view! {
            <div class=get_colour_id(colour)>
                <span
                    class="name"
                    translate=state.has_two_humans().then_some("no")
                    prop:textContent=move || state.get_player_name(colour)
                />
                <span>" "</span>
                <span
                    data-testid=format!("score-{}", get_colour_id(colour))
                    prop:textContent=move || get_score(colour).to_string()
                />
            </div>
            <span class="space">" "</span>
        }
    };
    let show_rounds = move || dialog.open_dialog(t!(countdown_round_by_round), FinishedRounds);

    view! {
        <span class="chip" prop:textContent=format_round />
        <span class="soft narrow-only" prop:textContent=format_short_round />
        <Button label=format_label class="scores" on_click=show_rounds>
            {list_players(&state.get_round()).map(render_score).collect_view()}
        </Button>
    }
    .into_any()
}

/// Renders the outcome of a finished match, and each of its rounds.
#[component]
pub fn MatchSummary() -> impl IntoView {
    let (state, device) = (use_countdown(), use_device());
    let render_best_score = move || {
        let best = get_best_match_score(state.get_game().programme(), &device)?;
        let text = state.is_solo().then(|| t!(countdown_best, best))?;
        Some(view! { <p class="soft" prop:textContent=text /> })
    };

    view! {
        <ScrollArea label=t!(countdown_match_summary)>
            <OutcomeBanner outcome=create_match_outcome(state) test_id="match-outcome" />
            {render_best_score}
            <FinishedRounds />
        </ScrollArea>
    }
}

#[component]
fn FinishedRounds() -> impl IntoView {
    let game = use_countdown().get_game();
    let rounds = game.rounds().filter(|round| round.phase() == Phase::Over);
    let rows = rounds.map(|round| view! { <RoundRow round=round.clone() /> }).collect_view();

    if rows.is_empty() {
        view! { <p>{t!(countdown_no_round)}</p> }.into_any()
    } else {
        view! { <ol class="steps">{rows}</ol> }.into_any()
    }
}

#[component]
fn RoundRow(round: Round) -> impl IntoView {
    let state = use_countdown();
    let puzzle = match round.table() {
        Table::Numbers(working) => working.puzzle().target().to_string(),
        Table::Letters(rack) => rack.letters().to_ascii_uppercase(),
        Table::Conundrum(conundrum) => conundrum.scramble().letters().to_ascii_uppercase(),
        Table::Empty | Table::Picks(_) => String::new(),
    };
    let render_answer = |colour| {
        let points = format!("{} +{}", state.get_player_name(colour), round.points(colour));
        view! {
            <div>
                <div class="bold"><span class=get_colour_id(colour)>{points}</span></div>
                <AnswerText round=round.clone() colour />
            </div>
        }
    };

    view! {
        <li>
            <div class="work played">
                <div>
                    <p class="bold">{get_kind_name(round.kind())}</p>
                    <div translate="no"><p prop:textContent=puzzle /></div>
                </div>
                {list_players(&round).map(render_answer).collect_view()}
            </div>
        </li>
    }
    .into_any()
}

/// Returns the players of `round` with Blue first, whoever plays first.
fn list_players(round: &Round) -> impl Iterator<Item = Colour> + use<> {
    let players = round.players();
    Colour::BOTH.into_iter().filter(move |colour| players.contains(colour))
}
