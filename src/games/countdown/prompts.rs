//! Formats what has just happened in a round, and which input is expected next.

use on_target_engine::Colour;
use on_target_engine::countdown::{Answer, Kind, Move, Phase, Table};
use on_target_engine::numbers::AnswerForm;

use super::outcomes::create_round_outcome;
use super::state::CountdownState;
use super::wording::{
    format_answer, format_objective, get_english_note, get_kind_name, spell_letters,
};
use crate::i18n::{format_conjunction, join_sentences};

/// Formats which input is expected, and from which player.
pub fn format_prompt(state: CountdownState) -> String {
    let is_thinking = matches!(state.get_phase(), Phase::Thinking(_));
    format_elimination(state).filter(|_| is_thinking).unwrap_or_else(|| format_request(state))
}

/// Formats the prompt under the tiles, if there is one. The side panel then omits its own.
pub fn format_stage_prompt(state: CountdownState) -> Option<String> {
    let round = state.get_round();
    match round.phase() {
        Phase::Declaring(_) | Phase::Ruling(_) => Some(format_request(state)),
        Phase::Thinking(_) if state.are_tiles_hidden() => Some(t!(countdown_paused).into()),
        Phase::Thinking(colour) if round.needs_buzz() || round.is_computer(colour) => {
            format_elimination(state)
        }
        Phase::Picking(_) | Phase::Thinking(_) | Phase::Showing(_) | Phase::Over => None,
    }
}

/// Formats `game_move`, which has just been made, and then the prompt if `is_new_phase`.
pub fn format_move_narration(
    state: CountdownState,
    game_move: &Move,
    is_new_phase: bool,
) -> String {
    let round = state.get_round();
    let format_rack = |letters| t!(countdown_letters_are, letters = spell_letters(letters));
    let text = match (game_move, round.table()) {
        (Move::Pick(_), Table::Picks(picks)) => {
            spell_letters(&picks.letters()[picks.letters().len().saturating_sub(1)..])
        }
        (Move::Pick(_) | Move::Vowels(_), Table::Letters(rack)) => format_rack(rack.letters()),
        (Move::DealConundrum, Table::Conundrum(conundrum)) => {
            format_rack(conundrum.scramble().letters())
        }
        (Move::Large(_), Table::Numbers(working)) => {
            let tiles: Vec<String> = working.puzzle().tiles().iter().map(u64::to_string).collect();
            let target = working.puzzle().target().to_string();
            t!(countdown_numbers_are, tiles = format_conjunction(&tiles), target)
        }
        (Move::Step(_), Table::Numbers(working)) => {
            working.steps().last().map(|step| format!("{step}.")).unwrap_or_default()
        }
        (Move::Undo, _) => t!(countdown_undone).into(),
        (Move::Reveal, Table::Numbers(working)) => {
            let method = state.search_cache.find_model_answer(working.puzzle()).to_string();
            t!(countdown_best_method, method)
        }
        (Move::Reveal, _) => t!(countdown_answer_in_panel).into(),
        (Move::NextRound, _) => t!(
            countdown_round_begins,
            number = state.get_game().round_number(),
            kind = get_kind_name(round.kind())
        ),
        _ => String::new(),
    };
    if is_new_phase { join_sentences(&[&text, &format_prompt(state)]) } else { text }
}

/// Formats that one of two players is out of a conundrum, and that the other continues.
fn format_elimination(state: CountdownState) -> Option<String> {
    let round = state.get_round();
    let (eliminated, answer) =
        round.players().into_iter().find_map(|it| Some((it, round.dropped_out(it)?)))?;
    let (name, you) = (state.get_player_name(eliminated), state.is_addressed_as_you(eliminated));
    let cause = match answer {
        Answer::Wrong => t!(countdown_not_right, you, name),
        _ if round.was_late(eliminated) => t!(countdown_too_slow, you, name),
        _ => t!(countdown_has_passed, you, name),
    };
    let other = eliminated.other();
    let continuation = if round.is_computer(other) {
        t!(countdown_computer_thinks).into()
    } else {
        let (name, you) = (state.get_player_name(other), state.is_addressed_as_you(other));
        t!(countdown_may_still, you, name)
    };
    Some(join_sentences(&[&cause, &continuation]))
}

fn format_request(state: CountdownState) -> String {
    let round = state.get_round();
    let address_player = |colour, request: &str| {
        if state.has_two_humans() {
            t!(countdown_to_player, name = state.get_player_name(colour), request)
        } else {
            request.into()
        }
    };
    let (is_numbers, is_conundrum) =
        (round.kind() == Kind::Numbers, round.kind() == Kind::Conundrum);
    match round.phase() {
        Phase::Picking(_) if is_conundrum => String::new(),
        Phase::Picking(colour) if round.is_computer(colour) => t!(countdown_computer_picks).into(),
        Phase::Picking(colour) if is_numbers => {
            address_player(colour, t!(countdown_how_many_large))
        }
        Phase::Picking(colour) => address_player(
            colour,
            &join_sentences(&[t!(countdown_pick_letters), get_english_note()]),
        ),
        Phase::Thinking(_) if round.needs_buzz() => {
            join_sentences(&[t!(countdown_buzz_when), get_english_note()])
        }
        Phase::Showing(colour) if round.is_computer(colour) && is_conundrum => {
            t!(countdown_computer_buzzed).into()
        }
        Phase::Thinking(colour) | Phase::Showing(colour) if round.is_computer(colour) => {
            t!(countdown_computer_thinks).into()
        }
        Phase::Thinking(colour) if state.has_two_humans() => {
            let other = state.get_player_name(colour.other());
            if round.has_answered(colour.other()) {
                address_player(colour, &t!(countdown_your_turn, other))
            } else {
                t!(countdown_both_think, name = state.get_player_name(colour), other)
            }
        }
        Phase::Thinking(_) if state.get_answer_form() == AnswerForm::Expression => {
            t!(expression_aim).into()
        }
        Phase::Thinking(_) if state.get_answer_form() == AnswerForm::Brackets => {
            t!(brackets_aim).into()
        }
        Phase::Thinking(_) if let Some(working) = round.working().filter(|_| state.is_junior()) => {
            t!(countdown_junior_aim, target = working.puzzle().target())
        }
        Phase::Thinking(_) if state.may_buzz(Colour::Blue) => {
            join_sentences(&[&format_objective(round.kind()), t!(countdown_buzz_stops_clock)])
        }
        Phase::Thinking(_) => format_objective(round.kind()),
        Phase::Declaring(colour) => {
            let question =
                if is_numbers { t!(countdown_which_number) } else { t!(countdown_how_long) };
            join_sentences(&[t!(countdown_time_up), &address_player(colour, question)])
        }
        Phase::Showing(colour) => {
            let request = match round.declared(colour) {
                Some(value) if is_numbers => t!(countdown_show_how, value = value.to_string()),
                Some(length) => t!(countdown_enter_declared, length),
                None => t!(countdown_enter_word).into(),
            };
            address_player(colour, &request)
        }
        Phase::Ruling(colour) => {
            let (name, word) = (state.get_player_name(colour), format_answer(&round, colour));
            t!(countdown_ruling, name, word)
        }
        Phase::Over => create_round_outcome(state).format_narration(),
    }
}
