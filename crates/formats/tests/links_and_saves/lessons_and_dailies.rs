//! The lessons and the daily puzzles.

use on_target_engine::countdown::{Move, Table};
use on_target_engine::numbers::Puzzle;
use on_target_formats::games::{LESSONS, list_dailies};
use on_target_formats::lesson::{AGE_BANDS, Lesson, StageKind};
use on_target_formats::link::GameLink;
use on_target_formats::route::Route;
use on_target_session::games::race::Race;
use on_target_test_support::device::DICTIONARY;
use on_target_test_support::games::play_optimally;
use on_target_test_support::playing::parse_link;

use crate::{create_countdown, parse_route};

fn deal_table(link: &GameLink) -> Option<Table> {
    let mut game = create_countdown(link, link.seed.as_deref().unwrap_or("any"))?;
    _ = game.play(Move::DealConundrum, Some(&DICTIONARY));
    Some(game.round().table().clone())
}

fn assert_solvable(puzzle: &Puzzle, link: &GameLink) {
    let method = if puzzle.signs().is_some() { puzzle.model_answer() } else { puzzle.nearest() };
    assert!(method.value() == puzzle.target() && method.tile_count() > 1, "{link}");
    if let Some(needs) = link.to_query().get("needs") {
        assert_eq!(method.tile_count().to_string(), needs, "{link}");
    }
}

/// In a race that means a real win, not the mark given for one that cannot be won.
fn assert_best_play_earns_100(link: &GameLink, seed: &str) {
    let session = play_optimally(link, link.seed.as_deref().unwrap_or(seed));
    assert_eq!(
        session.compute_mark(Some(&DICTIONARY)).map(|mark| mark.percent()),
        Some(100),
        "{link}"
    );
    if let Some(race) = session.game::<Race>() {
        assert_eq!(
            race.position().outcome().map(|outcome| outcome.winner),
            race.settings().get_student(),
            "{link}"
        );
    }
}

#[test]
fn every_lesson_parses_and_round_trips() {
    let lengths = LESSONS.each_ref().map(|lesson| lesson.create_activity("5B").rounds.len());
    assert_eq!(lengths, [5, 5, 6, 7, 5, 5, 5, 5, 4]);
    for lesson in &LESSONS {
        let activity = lesson.create_activity("5B");
        let found = LESSONS.iter().find(|other| other.has_same_rounds(&activity));
        assert_eq!(found.map(|found| found.name), Some(lesson.name));
        assert_eq!(Lesson::find_by_id(lesson.id()).map(|found| found.name), Some(lesson.name));
        assert_eq!(
            parse_route(&format!("lesson?id={}", lesson.id())),
            Route::Lesson(Some(lesson.name))
        );
        let editor = lesson.format_editor_route("5B");
        assert_eq!(editor, format!("teach?lesson={}&{}", lesson.id(), activity.to_query()));
        assert_eq!(
            parse_route(&activity.to_query().format_route("activity")),
            Route::Activity(activity)
        );
    }
}

#[test]
fn every_lesson_has_valid_duration_and_projector_routes() {
    for lesson in &LESSONS {
        let id = lesson.id();
        assert!((45..=55).contains(&lesson.get_total_minutes()), "{id}");
        let (youngest, oldest) = (*lesson.ages.start(), *lesson.ages.end());
        assert!(
            youngest < oldest && AGE_BANDS[0].start() <= &youngest && &oldest <= AGE_BANDS[3].end(),
            "{id}"
        );
        let stages = |kind| lesson.plan.iter().filter(move |stage| stage.kind == kind);
        assert_eq!(stages(StageKind::Activity).count(), 1, "{id}");
        assert!(stages(StageKind::Together).all(|stage| stage.parse_route().is_some()), "{id}");
        assert!(lesson.plan.iter().all(|stage| (5..=20).contains(&stage.minutes)), "{id}");
        let activity = lesson.create_activity("");
        let cannot_read = youngest < 7;
        assert_eq!(activity.has_stars, cannot_read, "{id}");
        assert!(activity.rounds.iter().all(|round| round.is_young() == cannot_read), "{id}");
    }
}

#[test]
fn optimal_play_earns_100_in_every_lesson_round() {
    let mut rows = Vec::new();
    for link in LESSONS.iter().flat_map(|lesson| lesson.create_activity("5B").rounds) {
        ["a", "b", "c"].iter().for_each(|student| assert_best_play_earns_100(&link, student));
        match deal_table(&link) {
            None => {}
            Some(Table::Numbers(working)) => assert_solvable(working.puzzle(), &link),
            Some(Table::Letters(rack)) => {
                let words = DICTIONARY.all_words(&rack);
                let long = words.iter().filter(|word| word.is_common() && word.length() >= 5);
                assert!(long.count() >= 15 && DICTIONARY.longest_common(&rack) >= 7, "{link}");
                rows.push(rack.letters().to_owned());
            }
            Some(Table::Conundrum(conundrum)) => {
                assert!(conundrum.answer().is_common(), "{link}");
                rows.push(conundrum.scramble().letters().to_owned());
            }
            Some(_) => panic!("{link} deals nothing"),
        }
    }
    // A row that read rudely, or spelled its own answer, would have been reordered.
    let source = include_str!("../../src/games/countdown/lessons.rs");
    assert_eq!(rows.len(), 5);
    rows.iter().for_each(|row| assert!(source.contains(&format!("letters={row}\"")), "{row}"));
}

#[test]
fn every_date_has_valid_daily_puzzles() {
    for (year, month) in (2026..=2032).flat_map(|year| (1..=12).map(move |month| (year, month))) {
        for day in 1..=31 {
            let date = format!("{year}-{month:02}-{day:02}");
            for daily in list_dailies() {
                let link = parse_link(&daily.format_route(&date));
                assert_eq!(link.to_string(), daily.format_route(&date));
                assert_eq!((link.path(), link.seed.as_ref()), (daily.path, Some(&date)));
                let clocked = link.with_clock(Some(30));
                assert_eq!(clocked.get_daily_date(), Some(date.as_str()));
                assert_eq!(parse_link(&link.to_string()), link);
                match deal_table(&link) {
                    Some(Table::Numbers(working)) => assert_solvable(working.puzzle(), &link),
                    Some(Table::Letters(rack)) => assert_eq!(rack.letters().len(), 9),
                    Some(_) => panic!("{link} deals nothing"),
                    None => {}
                }
                if day == 1 {
                    assert_best_play_earns_100(&link, &date);
                }
            }
        }
    }
    assert_eq!(parse_link("guess?from=1&to=9&seed=2027-01-01").get_daily_date(), None);
}

#[test]
fn daily_race_differs_from_previous_day() {
    let daily = list_dailies().find(|daily| daily.path == "race").unwrap();
    let mut races = Vec::new();
    for year in 2026..2200 {
        let february = if year % 4 == 0 && year != 2100 { 29 } else { 28 };
        for (days, month) in
            [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].into_iter().zip(1..)
        {
            let date = |day| format!("{year}-{month:02}-{day:02}");
            races.extend((1..=days).map(|day| {
                (parse_link(&daily.format_route(&date(day))).with_seed(None), date(day))
            }));
        }
    }
    races.windows(2).for_each(|pair| assert_ne!(pair[0].0, pair[1].0, "{}", pair[1].1));
}
