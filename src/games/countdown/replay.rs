//! The stage and the text of a replayed game.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::countdown::{Answer, Game, Kind, Phase, Round, Table};
use on_target_engine::letters::TILES;
use on_target_engine::numbers::Slot;
use on_target_session::Session;
use on_target_session::games::countdown::{
    Countdown, CountdownBetterAnswer, CountdownError, CountdownEvent,
};
use on_target_session::replay::{ReplayEvent, ReplayStep};

use super::hints::OpenHint;
use super::move_errors::{format_bracket_error, format_move_error};
use super::tiles::{LetterTiles, Target, Tile, format_tile_class};
use super::wording::{format_answer, format_method, spell_letters};
use crate::i18n::{format_conjunction, get_colour_name};
use crate::platform::word_list::use_word_list;
use crate::play::presenter::{BetterAnswerText, RoundSummary};
use crate::play::replay_cursor::ReplayCursor;

/// Renders the current round at `cursor`, read-only.
#[component]
pub fn ReplayStage(cursor: ReplayCursor) -> impl IntoView {
    let render = move || {
        let session = cursor.get_session();
        let game = session.game::<Countdown>()?.position();
        let answers = (game.round().phase() == Phase::Over).then(|| {
            let render_line = |line: String| view! { <p class="prompt" prop:textContent=line /> };
            let lines = format_answers(game).into_iter().map(render_line).collect_view();
            view! { <div class="caption" translate="no">{lines}</div> }
        });
        let table = game.round().table().clone();
        Some(view! { <div class="stage"><ReplayTiles table /> {answers}</div> })
    };
    render.into_any()
}

pub fn format_event(event: &CountdownEvent) -> String {
    match event {
        CountdownEvent::Step(step) => step.to_string(),
        CountdownEvent::Method(method) => t!(replay_answered, answer = format_method(method)),
        CountdownEvent::Word(word) => t!(replay_answered, answer = word.as_str()),
        &CountdownEvent::Ruling(allowed) => t!(replay_ruling, allowed),
        CountdownEvent::Declared(value) => t!(replay_declared, value = value.to_string()),
        CountdownEvent::Passed => t!(replay_passed).into(),
        CountdownEvent::Buzzed => t!(replay_buzzed).into(),
        CountdownEvent::TimeUp => t!(replay_time_up).into(),
        CountdownEvent::Revealed => t!(replay_revealed).into(),
        CountdownEvent::NextRound => t!(replay_next_round).into(),
    }
}

/// Formats the hint or the error that `step` showed. `session` is as `step` left it.
pub fn format_feedback(step: &ReplayStep, session: &Session) -> Option<String> {
    match &step.event {
        ReplayEvent::Hint => {
            Some(OpenHint::from_session(session, use_word_list().get_dictionary())?.text)
        }
        ReplayEvent::Rejected { error, .. } => match *error.as_ref()?.downcast_ref()? {
            CountdownError::Move(cause) => {
                Some(format_move_error(cause, session.game::<Countdown>()?.round()))
            }
            CountdownError::Brackets(cause) => Some(format_bracket_error(cause)),
            CountdownError::Key(_) => None,
        },
        _ => None,
    }
}

pub fn format_better_answer(answer: CountdownBetterAnswer) -> BetterAnswerText {
    let (sentence, brief) = match answer {
        CountdownBetterAnswer::Nearer(method) => {
            let method = format_method(&method);
            (t!(replay_better_method, method), Some(method))
        }
        CountdownBetterAnswer::Shorter(method) => {
            (t!(replay_shorter_method, method = format_method(&method)), None)
        }
        CountdownBetterAnswer::Word(word) => {
            let word = word.text().to_ascii_uppercase();
            (t!(replay_better_word, word), Some(word))
        }
    };
    BetterAnswerText { sentence, brief }
}

pub fn summarize_round(round: &Round) -> RoundSummary {
    RoundSummary {
        puzzle: format_puzzle(round.table()),
        answer: (round.phase() == Phase::Over).then(|| format_answer(round, Colour::Blue)),
        is_puzzle_verbatim: round.kind() != Kind::Numbers,
        is_answer_verbatim: round.answer(Colour::Blue).and_then(Answer::word).is_some(),
    }
}

#[component]
fn ReplayTiles(table: Table) -> impl IntoView {
    let (letters, slot_count) = match &table {
        Table::Empty => return ().into_any(),
        Table::Numbers(working) => {
            let render_tile = |slot: Slot| {
                view! { <Tile text=slot.value.to_string() class=format_tile_class(slot) /> }
            };
            let tiles = working.slots().into_iter().map(render_tile).collect_view();
            return view! {
                <Target value=working.puzzle().target() />
                <div class="six" translate="no">{tiles}</div>
            }
            .into_any();
        }
        Table::Picks(picks) => (picks.letters(), TILES),
        Table::Letters(rack) => (rack.letters(), 0),
        Table::Conundrum(conundrum) => (conundrum.scramble().letters(), 0),
    };
    view! { <LetterTiles letters=letters.to_owned() slot_count /> }.into_any()
}

/// Formats each player's answer, with the name and the score if there are two players.
fn format_answers(game: &Game) -> Vec<String> {
    let players = game.round().players();
    let format_line = |&colour: &Colour| match format_answer(game.round(), colour) {
        answer if players.len() == 1 => answer,
        answer => {
            t!(replay_scored, name = get_colour_name(colour), answer, score = game.score(colour))
        }
    };
    players.iter().map(format_line).collect()
}

fn format_puzzle(table: &Table) -> Option<String> {
    match table {
        Table::Empty | Table::Picks(_) => None,
        Table::Numbers(working) => {
            let tiles: Vec<String> = working.puzzle().tiles().iter().map(u64::to_string).collect();
            let target = working.puzzle().target().to_string();
            Some(t!(replay_make, target, tiles = format_conjunction(&tiles)))
        }
        Table::Letters(rack) => Some(spell_letters(rack.letters())),
        Table::Conundrum(conundrum) => Some(spell_letters(conundrum.scramble().letters())),
    }
}
