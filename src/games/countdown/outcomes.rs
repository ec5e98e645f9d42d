//! The text of a finished round or match.

use on_target_engine::Colour;
use on_target_engine::countdown::{Answer, Round, Table};

use super::search_cache::SearchCache;
use super::state::CountdownState;
use super::wording::format_answer;
use crate::components::outcome::Outcome;
use crate::i18n::get_colour_id;

const EXACT_ANSWER_POINTS: u32 = 10;

pub fn create_round_outcome(state: CountdownState) -> Outcome {
    let (round, session) = (state.get_round(), state.session.get_session());
    let points = round.points(Colour::Blue);
    let has_full_mark = (session.is_marked() || session.is_coached()).then(|| {
        session.compute_mark(state.word_list.get_dictionary()).is_some_and(|it| it.earned == 100)
    });
    let scorers: Vec<Colour> =
        round.players().into_iter().filter(|&colour| round.points(colour) > 0).collect();
    let (headline, detail) = if !state.is_solo() {
        (format_scorers(state, &round, &scorers), String::new())
    } else if round.answer(Colour::Blue) == Some(&Answer::Revealed) {
        (t!(countdown_here_is_how).into(), t!(countdown_nothing_scored).into())
    } else {
        // Points beside a mark would be two scores for one answer.
        let headline = match has_full_mark {
            Some(true) => t!(countdown_well_done).into(),
            Some(false) => t!(countdown_round_over).into(),
            None => t!(countdown_points, points),
        };
        (headline, format_solo_result(&round, state.search_cache))
    };
    // Nearly any value is within 10 of a junior target, so only an exact answer is a success.
    let is_near_miss = state.is_junior() && points < EXACT_ANSWER_POINTS;
    let has_human_scored = scorers.iter().any(|&colour| !round.is_computer(colour));
    let is_success = has_full_mark.unwrap_or(has_human_scored && !is_near_miss);
    Outcome { result_attribute: ("data-points", points.to_string()), headline, detail, is_success }
}

pub fn create_match_outcome(state: CountdownState) -> Outcome {
    let game = state.get_game();
    let (headline, detail) = match game.leader() {
        None => (t!(countdown_you_scored, points = game.score(Colour::Blue)), String::new()),
        Some(winner) => (
            t!(
                countdown_wins_match,
                you = state.is_addressed_as_you(winner),
                name = state.get_player_name(winner)
            ),
            t!(countdown_margin, winner = game.score(winner), loser = game.score(winner.other())),
        ),
    };
    let winner = game.leader().unwrap_or(Colour::Blue);
    Outcome {
        result_attribute: ("data-winner", get_colour_id(winner).into()),
        headline,
        detail,
        is_success: !game.round().is_computer(winner) && game.score(winner) > 0,
    }
}

fn format_scorers(state: CountdownState, round: &Round, scorers: &[Colour]) -> String {
    match *scorers {
        [] => t!(countdown_nobody_scores).into(),
        [scorer] => t!(
            countdown_scores,
            you = state.is_addressed_as_you(scorer),
            name = state.get_player_name(scorer),
            points = round.points(scorer)
        ),
        [first, second, ..] => t!(
            countdown_both_score,
            first = state.get_player_name(first),
            second = state.get_player_name(second),
            points = round.points(Colour::Blue)
        ),
    }
}

fn format_solo_result(round: &Round, search_cache: SearchCache) -> String {
    match (round.table(), round.answer(Colour::Blue)) {
        (Table::Numbers(working), Some(Answer::Method(method))) => {
            let (puzzle, value) = (working.puzzle(), method.value().to_string());
            match puzzle.distance(method.value()) {
                0 => t!(countdown_exactly_right, method = method.to_string(), value),
                _ if puzzle.signs().is_some() => t!(brackets_makes, makes = value),
                distance if distance == search_cache.find_min_distance(puzzle) => {
                    t!(countdown_nearest, value, away = distance.to_string())
                }
                distance => t!(countdown_away, value, away = distance.to_string()),
            }
        }
        (Table::Letters(_), Some(Answer::Word(word))) => {
            let (word, length) = (format_answer(round, Colour::Blue), word.length());
            t!(countdown_word_length, word, length)
        }
        (_, Some(Answer::Word(_))) => {
            t!(countdown_word_right, word = format_answer(round, Colour::Blue))
        }
        _ if round.was_late(Colour::Blue) => t!(countdown_time_ran_out).into(),
        _ => t!(countdown_has_passed, you = true, name = ""),
    }
}
