//! What the open stage of a hint reveals, and its text. Every fact comes from the engine's search.

use on_target_engine::Colour;
use on_target_engine::race::{Formula, HINT_STAGES, Hint, Last, Pattern, Unusual};
use on_target_session::games::race::Race;

use super::context::RaceContext;
use super::wording::{format_totals, list_card_numbers};
use crate::i18n::{format_disjunction, join_sentences};

/// Returns the open stage, or 0 if no hint is visible.
pub fn get_hint_stage(race: RaceContext) -> u8 {
    let stage = race.session().get_session().get_hint_stage();
    // The young look skips the first stage, which has no picture.
    if race.has_question() { 0 } else { stage + u8::from(race.is_young && stage > 0) }
}

pub fn compute_hint(race: RaceContext) -> Hint {
    race.get_position().hint(get_advised_player(race))
}

pub fn list_hinted_stones(race: RaceContext) -> Vec<i16> {
    match get_hint_stage(race) {
        0 | 1 => Vec::new(),
        2 => compute_hint(race).last_stone.into_iter().collect(),
        _ => compute_hint(race).stones,
    }
}

pub fn get_hinted_card(race: RaceContext) -> Option<u8> {
    let is_revealed = get_hint_stage(race) >= HINT_STAGES && race.get_human_to_play().is_some();
    is_revealed.then(|| race.get_position().best_card())?
}

/// Returns the label of the button that opens the next stage.
pub fn get_hint_button_label(race: RaceContext) -> &'static str {
    let has_stones = race.settings().rules.total_decides();
    match get_hint_stage(race) {
        0 => t!(hint),
        1 if has_stones => t!(race_show_last_stone),
        2 if has_stones => t!(race_show_stones),
        1 | 2 => t!(hint_next),
        _ if is_losing_position(race) || !has_stones => t!(race_last_hint),
        _ => t!(race_show_card),
    }
}

/// Formats the open stage for a screen reader or for speech.
pub fn format_hint_narration(race: RaceContext) -> String {
    if let Some(card) = get_hinted_card(race) {
        return t!(race_play_card, card);
    }
    let stones = list_hinted_stones(race);
    if race.is_young && !stones.is_empty() {
        let goal = t!(young_gold_stones, count = stones.len(), stones = format_totals(&stones));
        let advice = if is_losing_position(race) { t!(young_wait_for_one) } else { "" };
        return join_sentences(&[&goal, advice]);
    }
    join_sentences(&[
        &format_losing_note(race).unwrap_or_default(),
        &format_explanation(race, &compute_hint(race)),
        &format_totals(&stones),
    ])
}

/// From stage 2, formats the note that the opponent can force a win, if that is so.
pub fn format_losing_note(race: RaceContext) -> Option<String> {
    if get_hint_stage(race) < 2 || !is_losing_position(race) {
        return None;
    }
    let player = get_advised_player(race);
    let may_choose = race.session().with_game::<Race, _>(|game| game.may_choose_starter());
    let advice = match race.get_position().winning_starter(player).filter(|_| may_choose) {
        Some(starter) if starter == player => t!(race_first_would_win),
        Some(_) => t!(race_second_would_win),
        None => t!(race_watch_for_slip),
    };
    Some(join_sentences(&[&t!(race_lost, other = get_opponent_name(race)), advice]))
}

/// Formats the main sentence of the open stage.
pub fn format_explanation(race: RaceContext, hint: &Hint) -> String {
    let (rules, other) = (race.settings().rules, get_opponent_name(race));
    let target = rules.target;
    match (get_hint_stage(race), hint.pattern) {
        (1, Pattern::NoStones { .. }) => t!(race_think_of_cards, target),
        (1, _) if rules.last == Last::Loses => t!(race_think_of_safety, other),
        (1, _) => t!(race_think_backwards, target, other),
        (2, Pattern::NoStones { because }) => format_irregularity(race, because),
        (_, Pattern::NoStones { .. }) => {
            let cards = list_card_numbers(race.get_position().winning_cards());
            if race.get_human_to_play().is_some() && !cards.is_empty() {
                t!(race_winning_cards, cards = format_disjunction(&cards))
            } else {
                t!(race_total_does_not_decide).into()
            }
        }
        (2, _) if let Some(stone) = hint.last_stone => {
            let distance = rules.travelled_to(race.get_position().total());
            if race.shows_total() && distance >= rules.travelled_to(stone) {
                t!(race_last_stone_passed, stone)
            } else {
                t!(race_last_stone, stone, other)
            }
        }
        _ if hint.last_stone.is_none() => t!(race_no_stone, target),
        (_, Pattern::Stones { repeat_every: Some(every @ 2..), .. }) => {
            t!(race_stones_repeat, every)
        }
        (_, Pattern::Stones { .. }) => t!(race_land_on_stones).into(),
        (_, Pattern::Formula(Formula { end, highest })) => {
            t!(race_work_back, end, other, sum = highest + 1)
        }
    }
}

/// Formats why the usual formula for the stones does not apply.
pub fn format_irregularity(race: RaceContext, cause: Unusual) -> String {
    let other = get_opponent_name(race);
    match cause {
        Unusual::NoPartner { card, partner } => {
            t!(race_no_partner, sum = card + partner, other, card, partner)
        }
        Unusual::OwnPartner { card } => t!(race_own_partner, sum = 2 * card, other, card),
        Unusual::CardsRunOut => t!(race_cards_run_out).into(),
        Unusual::OtherWays { sum, end } => t!(race_other_ways, sum, end),
    }
}

/// Formats the definitions of the variables in `formula`.
pub fn format_formula_legend(Formula { end, highest }: Formula, last: Last) -> String {
    let end = if last == Last::Loses { t!(race_formula_end, end) } else { String::new() };
    join_sentences(&[&t!(race_formula_key, highest), &end])
}

/// A hint is for the human player to move, or else the one who is waiting for the computer.
fn get_advised_player(race: RaceContext) -> Colour {
    race.get_human_to_play().unwrap_or(race.get_viewer())
}

fn get_opponent_name(race: RaceContext) -> String {
    race.get_player_name(get_advised_player(race).other())
}

fn is_losing_position(race: RaceContext) -> bool {
    race.get_position().favourite() != get_advised_player(race)
}
