//! The settings that make up a race's [`Rules`].

use on_target_engine::race::{
    Challenge, Direction, HIGHEST_CARD, HIGHEST_TOTAL, Hand, Last, Rules, Setup, SetupError,
};
use on_target_engine::{ByColour, Colour};

use super::problem::RaceProblem;
use crate::link::{Keywords, LinkError, Problem, Query};

const LAST: &Keywords<Last> = &[("wins", Last::Wins), ("loses", Last::Loses)];
const REPEAT: &Keywords<bool> = &[("yes", true), ("no", false)];
const DIRECTION: &Keywords<Direction> = &[("up", Direction::Up), ("down", Direction::Down)];
const HAND: ByColour<&str> = ByColour { blue: "blue-cards", red: "red-cards" };

/// A challenge's rules, overridden by the other settings.
pub(super) fn parse_rules(query: &Query) -> Result<Rules, LinkError> {
    let ids: Vec<&str> = Challenge::all().map(|challenge| challenge.id).collect();
    let challenge =
        query.parse_keyword_index("challenge", &ids)?.and_then(|index| Challenge::all().nth(index));
    let mut setup = challenge.map_or(Setup::default(), |challenge| challenge.setup);
    if let Some(direction) = query.parse_optional_keyword("direction", DIRECTION)?
        && direction != setup.direction
    {
        setup = Setup { direction, start: setup.target, target: setup.start, ..setup };
    }
    let parse_byte = |name, min, max: u8| {
        query.parse_number(name, min, max.into()).map(|number| number.map(|number| number as u8))
    };
    let start = parse_byte("start", 0, HIGHEST_TOTAL)?;
    setup.start = start.unwrap_or(setup.start);
    setup.target = parse_byte("target", 0, HIGHEST_TOTAL)?.unwrap_or(setup.target);
    let cards = parse_hand(query, "cards", setup.cards())?;
    for colour in Colour::BOTH {
        setup.hands[colour] = parse_hand(query, HAND[colour], cards)?;
    }
    setup.last = query.parse_optional_keyword("last", LAST)?.unwrap_or(setup.last);
    setup.repeat = query.parse_optional_keyword("repeat", REPEAT)?.unwrap_or(setup.repeat);
    setup.copies = parse_byte("copies", 1, 100)?.or(setup.copies);
    setup.check().map_err(|error| match error {
        SetupError::TargetBehind(direction) if start.is_some() => {
            LinkError::from_game("start", RaceProblem::StartPastTarget(direction, setup.target))
        }
        SetupError::TargetBehind(direction) => {
            LinkError::from_game("target", RaceProblem::TargetBehindStart(direction, setup.start))
        }
        SetupError::NoCards(colour) => LinkError::from_game(HAND[colour], RaceProblem::NoCards),
        SetupError::DeckTooLarge => LinkError::from_game("copies", RaceProblem::DeckTooLarge),
        SetupError::NoCopies => LinkError::new("copies", Problem::NotBetween(1, 100)),
        SetupError::TotalTooHigh => {
            LinkError::new("target", Problem::NotBetween(0, HIGHEST_TOTAL.into()))
        }
    })
}

/// Every rule as its own setting, even if the rules are a challenge's.
pub(super) fn format_rules(rules: &Rules) -> Query {
    let mut query = Query::default();
    query.push_number("start", Some(rules.start.into()));
    query.push_number("target", Some(rules.target.into()));
    let all = Hand::up_to(rules.cards().highest().unwrap_or(1));
    let find_keyword = |hand| {
        let keywords = [(all, ""), (all.odd(), "odd"), (all.even(), "even")];
        keywords.into_iter().find(|pair| pair.0 == hand).map(|pair| pair.1)
    };
    let has_keywords =
        Colour::BOTH.iter().all(|&colour| find_keyword(rules.hands[colour]).is_some());
    let shared = if has_keywords { all } else { rules.cards() };
    query.push("cards", &format_hand(shared));
    for colour in Colour::BOTH.into_iter().filter(|&colour| rules.hands[colour] != shared) {
        let hand = rules.hands[colour];
        let keyword = find_keyword(hand).filter(|_| shared == all);
        query.push(HAND[colour], &keyword.map_or_else(|| format_hand(hand), String::from));
    }
    query.push_keyword("direction", DIRECTION, rules.direction);
    query.push_keyword("last", LAST, rules.last);
    query.push_keyword("repeat", REPEAT, rules.repeat);
    query.push_number("copies", rules.copies.map(i64::from));
    query
}

fn parse_hand(query: &Query, name: &'static str, default: Hand) -> Result<Hand, LinkError> {
    let hand = match query.parse_text(name)?.as_deref() {
        None | Some("all") => Some(default),
        Some("odd") => Some(default.odd()),
        Some("even") => Some(default.even()),
        Some(text) => parse_card_list(text),
    };
    match hand {
        Some(Hand::EMPTY) => Err(LinkError::from_game(name, RaceProblem::NoCards)),
        hand => hand.ok_or_else(|| LinkError::from_game(name, RaceProblem::NotAHand)),
    }
}

fn parse_card_list(text: &str) -> Option<Hand> {
    let text = text.replace("to", "-").replace("..", "-").replace("--", "-");
    let text = text.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let parse_card =
        |text: &str| text.parse::<u8>().ok().filter(|card| (1..=HIGHEST_CARD).contains(card));
    let mut parts = text.split([',', ';', ' ']).filter(|part| !part.is_empty());
    parts.try_fold(Hand::EMPTY, |hand, part| {
        let (low, high) = part.split_once('-').unwrap_or((part, part));
        let (low, high) = (parse_card(low)?, parse_card(high)?);
        (low <= high).then(|| hand.union((low..=high).collect()))
    })
}

fn format_hand(hand: Hand) -> String {
    match (hand.lowest(), hand.highest()) {
        (Some(low), Some(high)) if low < high && hand.is_run() => format!("{low}-{high}"),
        _ => hand.iter().map(|card| card.to_string()).collect::<Vec<_>>().join(","),
    }
}
