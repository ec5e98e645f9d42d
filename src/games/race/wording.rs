//! Text for the race's rules and settings. It needs no session.

use on_target_engine::race::{
    Ask, Challenge, Direction, Hand, INVESTIGATIONS, LADDER, Last, Opening, Rules,
};
use on_target_engine::{Colour, Strength};
use on_target_formats::games::race::{Player, RaceMode, RaceSettings};
use on_target_formats::link::GameLink;

use crate::i18n::{Message, format_conjunction, format_number, join_sentences, join_with_dots};
use crate::play::presenter::GameDescription;

/// The name and the description of each challenge, in the order of [`Challenge::all`].
const CHALLENGE_MESSAGES: [[Message; 2]; LADDER.len() + INVESTIGATIONS.len()] = [
    [message!(race_first_steps), message!(race_first_steps_idea)],
    [message!(race_ones_and_twos), message!(race_ones_and_twos_idea)],
    [message!(race_challenge_1), message!(race_challenge_1_idea)],
    [message!(race_challenge_2), message!(race_challenge_2_idea)],
    [message!(race_challenge_3), message!(race_challenge_3_idea)],
    [message!(race_blue_wins), message!(race_blue_wins_idea)],
    [message!(race_red_wins), message!(race_red_wins_idea)],
    [message!(race_got_it), message!(race_got_it_idea)],
    [message!(race_nim_7), message!(race_nim_7_idea)],
    [message!(race_twenty_one), message!(race_twenty_one_idea)],
    [message!(race_thirty_seven), message!(race_thirty_seven_idea)],
    [message!(race_twenty_two), message!(race_twenty_two_idea)],
    [message!(race_thirty_one), message!(race_thirty_one_idea)],
    [message!(race_no_two), message!(race_no_two_idea)],
    [message!(race_no_small_cards), message!(race_no_small_cards_idea)],
    [message!(race_mind_the_gap), message!(race_mind_the_gap_idea)],
];

pub fn get_challenge_name(challenge: &Challenge) -> &'static str {
    get_challenge_messages(challenge)[0].get_text()
}

pub fn get_challenge_description(challenge: &Challenge) -> &'static str {
    get_challenge_messages(challenge)[1].get_text()
}

/// The description is empty if `link` is not a race's.
pub fn describe_link(link: &GameLink) -> GameDescription {
    let settings = link.settings::<RaceSettings>();
    GameDescription {
        name: settings.map(format_name).unwrap_or_default(),
        summary: settings.map(format_summary).unwrap_or_default(),
    }
}

/// Formats the name of the race or the task that has `settings`.
pub fn format_name(settings: &RaceSettings) -> String {
    match settings.mode {
        RaceMode::Play => format_title(&settings.rules),
        RaceMode::First => t!(task_first).into(),
        RaceMode::Prove => t!(task_prove, race = format_title(&settings.rules)),
        RaceMode::Rule => t!(task_rule).into(),
    }
}

pub fn format_opening(opening: Opening) -> String {
    let card = if let Opening::First(card) = opening { card } else { 0 };
    t!(race_opening, second = opening == Opening::Second, card)
}

/// Formats a title such as "Race to 20".
pub fn format_title(rules: &Rules) -> String {
    let target = rules.target;
    match (rules.last, rules.direction) {
        (Last::Loses, _) => t!(race_title_avoid, target),
        (_, Direction::Up) => t!(race_title_up, target),
        (_, Direction::Down) => t!(race_title_down, target),
    }
}

/// Formats the name of the challenge that has `rules`, and the cards.
pub fn format_subtitle(rules: &Rules) -> String {
    let name = Challenge::any_with_setup(rules).map_or(t!(race_own_rules), get_challenge_name);
    join_with_dots(&[name, &t!(race_chip_cards, cards = format_cards(rules.cards()))])
}

/// Returns `strength` as the selectors in the Fluent messages spell it.
pub fn get_strength_id(strength: Strength) -> &'static str {
    match strength {
        Strength::Easy => "easy",
        Strength::Medium => "medium",
        Strength::Hard => "perfect",
    }
}

pub fn get_hand_label(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => t!(race_blue_cards),
        Colour::Red => t!(race_red_cards),
    }
}

pub fn format_goal(settings: &RaceSettings) -> String {
    let (rules, target) = (settings.rules, settings.rules.target);
    let (blue, red) = (format_cards(rules.hands.blue), format_cards(rules.hands.red));
    let hands = t!(race_goal_hands, blue, red);
    join_sentences(&[
        &if rules.start == 0 { String::new() } else { t!(race_goal_start, start = rules.start) },
        if rules.direction == Direction::Up { t!(race_goal_add) } else { t!(race_goal_take_away) },
        &match rules.last {
            Last::Wins => t!(race_goal_land, target),
            Last::Loses => t!(race_goal_avoid, target),
        },
        if settings.show_total { "" } else { t!(race_goal_hidden) },
        if rules.hands.blue == rules.hands.red { "" } else { &hands },
        if rules.repeat { "" } else { t!(race_goal_no_repeat) },
        &rules.copies.map(|copies| t!(race_goal_copies, copies)).unwrap_or_default(),
        if rules.total_decides() { "" } else { t!(race_goal_no_card) },
    ])
}

pub fn list_instructions(settings: &RaceSettings) -> Vec<String> {
    vec![
        format_goal(settings),
        t!(race_how_total, start = settings.rules.start, target = settings.rules.target),
        t!(race_how_to_move).into(),
        t!(race_how_to_review).into(),
    ]
}

/// Formats `hand` as a range if its cards are consecutive, and otherwise as a list.
pub fn format_cards(hand: Hand) -> String {
    match (hand.lowest(), hand.highest()) {
        (Some(low), Some(high)) if low < high && hand.is_run() => format!("{low}–{high}"),
        _ => format_conjunction(&list_card_numbers(hand)),
    }
}

/// Formats each card of `hand` for the locale.
pub fn list_card_numbers(hand: Hand) -> Vec<String> {
    hand.iter().map(format_number).collect()
}

/// Formats `totals` as a list such as "2, 8 and 14".
pub fn format_totals(totals: &[i16]) -> String {
    format_conjunction(&totals.iter().map(|&total| format_number(total)).collect::<Vec<_>>())
}

fn format_summary(settings: &RaceSettings) -> String {
    let opponent = match (settings.mode, settings.players.red) {
        (RaceMode::First | RaceMode::Rule, _) => return t!(task_any_race).into(),
        (RaceMode::Play, Player::Computer(strength)) => {
            t!(race_opponent, strength = get_strength_id(strength))
        }
        (RaceMode::Play | RaceMode::Prove, _) => String::new(),
    };
    let question = settings.ask.map(|ask| t!(race_asks, total = ask == Ask::Total));
    join_with_dots(&[&format_subtitle(&settings.rules), &opponent, &question.unwrap_or_default()])
}

fn get_challenge_messages(challenge: &Challenge) -> [Message; 2] {
    CHALLENGE_MESSAGES[Challenge::all().position(|other| other.id == challenge.id).unwrap_or(0)]
}
