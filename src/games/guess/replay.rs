//! The board and the text of a replay, in both modes.

use leptos::prelude::*;
use on_target_engine::guess::{Range, Turn};
use on_target_session::Session;
use on_target_session::games::guess::{Guess, Halving};
use on_target_session::replay::{ReplayEvent, ReplayStep};

use super::bars::RangeBars;
use super::wording::{format_guess_error, format_hint, format_reply_error, get_reply_id};
use crate::i18n::{format_conjunction, format_number};
use crate::play::presenter::RoundSummary;
use crate::play::replay_cursor::ReplayCursor;

pub fn render_board(cursor: ReplayCursor) -> AnyView {
    let turns = Signal::derive(move || list_turns(&cursor.get_session()));
    get_range(cursor.get_replay().end()).map(|range| view! { <RangeBars range turns /> }).into_any()
}

/// Returns `None` if `step` is not a turn.
pub fn format_step(step: &ReplayStep, session: &Session) -> Option<String> {
    let turn = step.event.downcast_ref::<Turn>()?;
    let (guess, reply) = (turn.guess, get_reply_id(turn.reply));
    Some(match session.game::<Guess>() {
        Some(_) => t!(replay_guess, guess, reply),
        None => t!(replay_reply, guess, reply),
    })
}

/// Formats the hint or the error that the player saw at `step`.
pub fn format_feedback(step: &ReplayStep, session: &Session) -> Option<String> {
    match (&step.event, session.game::<Guess>()) {
        (ReplayEvent::Hint, Some(game)) => {
            Some(format_hint(game.position(), session.get_hint_stage()))
        }
        (ReplayEvent::Rejected { error: Some(error), .. }, Some(game)) => {
            format_guess_error(error, game.position())
        }
        (ReplayEvent::Rejected { error: Some(error), .. }, None) => {
            format_reply_error(error, session.game::<Halving>()?.position())
        }
        _ => None,
    }
}

pub fn summarize_round(session: &Session) -> RoundSummary {
    let format_range = |range: Range| t!(replay_range, from = range.from(), to = range.to());
    RoundSummary {
        puzzle: get_range(session).map(format_range),
        answer: format_answer(session),
        ..RoundSummary::default()
    }
}

pub fn format_guesses(guesses: impl IntoIterator<Item = i64>) -> String {
    format_conjunction(&guesses.into_iter().map(format_number).collect::<Vec<_>>())
}

fn format_answer(session: &Session) -> Option<String> {
    if let Some(game) = session.game::<Halving>() {
        return session.is_over().then(|| t!(replay_thought_of, number = game.position().guess()));
    }
    let turns = list_turns(session);
    let guesses = turns.iter().map(|turn| turn.guess);
    (!turns.is_empty()).then(|| t!(replay_guessed, guesses = format_guesses(guesses)))
}

fn get_range(session: &Session) -> Option<Range> {
    let range = session.game::<Guess>().map(|game| game.position().range());
    range.or_else(|| Some(session.game::<Halving>()?.position().range()))
}

fn list_turns(session: &Session) -> Vec<Turn> {
    let turns = session.game::<Guess>().map(|game| game.position().turns().to_vec());
    turns
        .or_else(|| Some(session.game::<Halving>()?.position().turns().to_vec()))
        .unwrap_or_default()
}
