//! The samples in `crates/formats/tests/frozen/` that deal a puzzle or contain moves.

use on_target_engine::letters::Rack;
use on_target_engine::{ByColour, letters, numbers, race};
use on_target_formats::activity::Attempt;
use on_target_formats::games::countdown::CountdownSheet;
use on_target_formats::games::{Sheet, list_dailies};
use on_target_formats::link::derive_next_seed;
use on_target_formats::migrations::parse_win_counts;
use on_target_formats::route::{Route, Worksheet};
use on_target_formats::save::{SavedGame, decode_record};
use on_target_test_support::device::DICTIONARY;
use on_target_test_support::games::play_optimally;
use on_target_test_support::playing::parse_link;
use on_target_test_support::simulation::{resume_session, start_session};

use crate::description::{describe_position, describe_puzzle};
use crate::snapshot::{assert_frozen, describe_rules, describe_value, format_list};

#[test]
fn frozen_seeds_deal_same_puzzles() {
    assert_frozen(include_str!("../../../formats/tests/frozen/seeds.txt"), |text| {
        match text.split_once(' ') {
            Some(("after", seed)) => derive_next_seed(seed),
            Some(("today", date)) => format_list(list_dailies().map(|daily| {
                let link = parse_link(&daily.format_route(date));
                format!("[{link}: {}]", describe_position(&start_session(&link, date)))
            })),
            Some((link, moves)) => {
                let link = parse_link(link);
                let saved = SavedGame {
                    moves: moves.into(),
                    ..SavedGame::new(link.seed.as_ref().unwrap())
                };
                describe_position(&resume_session(&link, &saved).unwrap())
            }
            None => match Route::parse(text).unwrap() {
                Route::Worksheet(sheet) => describe_worksheet(&sheet).join("; "),
                _ => describe_deal(text),
            },
        }
    });
}

#[test]
fn frozen_game_records_resume_to_same_position() {
    assert_frozen(include_str!("../../../formats/tests/frozen/games.txt"), |line| {
        let (key, record) = line.split_once(' ').unwrap();
        let link = parse_link(key.strip_prefix("game/").unwrap());
        assert_eq!(format!("game/{link}"), key);
        let saved = SavedGame::parse(&decode_record(record).unwrap()).unwrap();
        let session = resume_session(&link, &saved).unwrap();
        let ByColour { blue, red } = parse_win_counts(&decode_record(record).unwrap()).unwrap();
        format!(
            "{} | {}; games {blue}-{red}",
            describe_position(&session),
            describe_hints_and_clock(&saved)
        )
    });
}

#[test]
fn frozen_attempts_resume_with_same_marks() {
    assert_frozen(include_str!("../../../formats/tests/frozen/attempts.txt"), |line| {
        let (link, record) = line.split_once(' ').unwrap();
        let Route::Activity(activity) = Route::parse(link).unwrap() else { panic!("{link}") };
        let attempt = Attempt::parse(&decode_record(record).unwrap(), &activity).unwrap();
        let marks = attempt
            .marks()
            .iter()
            .map(|m| format!("{}% {}", m.percent(), describe_value(m.reason)));
        let open = activity.rounds.get(attempt.round_index()).map_or("summary".into(), |link| {
            let session = resume_session(link, attempt.game()).unwrap();
            let (number, spent) =
                (attempt.round_index() + 1, describe_hints_and_clock(attempt.game()));
            format!("round {number}: {} | {spent}", describe_position(&session))
        });
        format!(
            "marks {}; total {} | {open}",
            format_list(marks),
            attempt.compute_total(&activity, 100)
        )
    });
}

fn describe_hints_and_clock(saved: &SavedGame) -> String {
    format!("hints {}, stage {}; {} ms", saved.hints.taken, saved.hints.stage, saved.clock_ms)
}

/// A guessing game shows its secret only when it is played out.
fn describe_deal(text: &str) -> String {
    let link = parse_link(text);
    let seed = link.seed.as_ref().unwrap();
    let is_guess = link.path() == "guess";
    describe_position(&if is_guess {
        play_optimally(&link, seed)
    } else {
        start_session(&link, seed)
    })
}

fn describe_worksheet(sheet: &Worksheet) -> Vec<String> {
    let (difficulty, seed) = (sheet.difficulty, sheet.seed.as_ref().unwrap());
    let puzzle = describe_puzzle;
    let rack = |rack: &Rack| rack.letters().to_owned();
    match sheet.sheet {
        Sheet::Countdown(CountdownSheet::Numbers) => {
            numbers::worksheets::deal_puzzles(difficulty, seed).iter().map(puzzle).collect()
        }
        Sheet::Countdown(CountdownSheet::Junior) => {
            numbers::worksheets::deal_junior_puzzles(difficulty, seed).iter().map(puzzle).collect()
        }
        Sheet::Countdown(CountdownSheet::Technique(it)) => {
            numbers::worksheets::deal_technique_puzzles(it, difficulty, seed)
                .iter()
                .map(puzzle)
                .collect()
        }
        Sheet::Countdown(CountdownSheet::Brackets) => {
            numbers::worksheets::deal_bracket_puzzles(difficulty, seed).iter().map(puzzle).collect()
        }
        Sheet::Countdown(CountdownSheet::Letters) => {
            letters::worksheets::deal_racks(&DICTIONARY, difficulty, seed)
                .iter()
                .map(rack)
                .collect()
        }
        Sheet::Countdown(CountdownSheet::Conundrums) => {
            (letters::worksheets::deal_conundrums(&DICTIONARY, difficulty, seed).iter())
                .map(|it| format!("{} for {}", rack(it.scramble()), it.answer().text()))
                .collect()
        }
        Sheet::Race => (race::worksheets::deal_races(difficulty, seed).iter())
            .map(|rules| describe_rules(rules)[..2].join(", "))
            .collect(),
    }
}
