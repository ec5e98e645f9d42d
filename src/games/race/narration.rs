//! Text for the state of a race in progress, and for its outcome.

use on_target_engine::race::{Ask, Ending, Hop, Last};

use super::context::RaceContext;
use super::question_text::format_question;
use super::wording::format_goal;
use crate::components::outcome::Outcome;
use crate::i18n::{get_colour_id, join_sentences};

/// Formats what is spoken as the screen opens: the outcome, or else the goal and the position.
pub fn format_introduction(race: RaceContext) -> String {
    if let Some(outcome) = describe_outcome(race) {
        return outcome.format_narration();
    }
    let settings = race.settings();
    let goal = if race.is_young {
        t!(
            young_race_goal,
            target = settings.rules.target,
            wins = settings.rules.last == Last::Wins
        )
    } else {
        format_goal(&settings)
    };
    join_sentences(&[&goal, &format_position(race)])
}

/// Formats the total and the turn, or the open question. It never reveals a hidden total.
pub fn format_position(race: RaceContext) -> String {
    let (position, has_two_humans) = (race.get_position(), race.settings().has_two_humans());
    let format_turn = |colour| t!(race_turn, name = race.get_player_name(colour));
    if let Some(question) = position.question() {
        let has_turn_changed = has_two_humans && question.ask == Ask::Left;
        return join_sentences(&[
            &if has_turn_changed { format_turn(position.turn()) } else { String::new() },
            &format_question(question, race.shows_total()),
        ]);
    }
    let total = race.shows_total().then(|| t!(race_total_is, total = position.total()));
    let turn = race.get_human_to_play().map(|colour| {
        if race.is_young && !has_two_humans {
            t!(young_your_turn).into()
        } else {
            format_turn(colour)
        }
    });
    join_sentences(&[&total.unwrap_or_default(), &turn.unwrap_or_default()])
}

/// Returns `None` until the race is over.
pub fn describe_outcome(race: RaceContext) -> Option<Outcome> {
    let (position, settings) = (race.get_position(), race.settings());
    let (outcome, target) = (position.outcome()?, settings.rules.target);
    let winner = race.get_player_name(outcome.winner);
    let loser = race.get_player_name(outcome.winner.other());
    let ending = match (outcome.ending, settings.rules.last) {
        (Ending::WentPast, _) if race.is_young => t!(young_went_past, target),
        (Ending::OnTarget, Last::Wins) => t!(race_landed, winner, target),
        (Ending::OnTarget, Last::Loses) => t!(race_reached, loser, target),
        (Ending::WentPast, _) => t!(race_bust, loser, target, total = position.total()),
        (Ending::NoCard, _) => t!(race_no_card, loser),
    };
    let is_success = settings.is_human(outcome.winner);
    let headline = if race.is_young && settings.get_student().is_some() {
        t!(young_result, won = is_success)
    } else {
        t!(race_wins, winner, person = is_success)
    };
    let missed_hop = find_missed_hop(race)
        .map(|hop| t!(young_missed, from = hop.from, card = hop.card, to = hop.to));
    Some(Outcome {
        result_attribute: ("data-winner", get_colour_id(outcome.winner).into()),
        headline,
        detail: join_sentences(&[&ending, &missed_hop.unwrap_or_default()]),
        is_success,
    })
}

/// Returns the hop that would have won a race that the student lost in the young look, which has no
/// review.
pub fn find_missed_hop(race: RaceContext) -> Option<Hop> {
    let position = race.get_position();
    let is_lost =
        race.is_young && position.outcome()?.winner == race.settings().get_student()?.other();
    Some(is_lost.then(|| position.review().turning_point())??.better)
}
