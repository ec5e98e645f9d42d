//! Every route, setting and default.

use on_target_engine::countdown::{Move, Phase, Table};
use on_target_engine::race::LADDER;
use on_target_formats::games::countdown::{CountdownSettings, parse_puzzle, parse_rack};
use on_target_formats::games::race::RaceSettings;
use on_target_formats::link::Query;
use on_target_formats::route::Route;
use on_target_test_support::device::DICTIONARY;
use on_target_test_support::playing::{create_activity, parse_link};

use crate::description::describe_route;
use crate::{create_countdown, laws, parse_route};

/// Each link must differ from its bare route in these ways and no others.
fn assert_changes(path: &str, cases: &[(&str, &str)]) {
    let defaults = describe_route(&parse_route(path));
    for (settings, expected) in cases {
        let text = format!("#/{path}?{settings}");
        let mut facts = describe_route(&parse_route(&text));
        facts.retain(|fact| !defaults.contains(fact));
        assert_eq!(facts.join("; "), *expected, "{text}");
        assert!(laws::check_link(&text));
        assert_eq!(parse_route(&text.to_uppercase()), parse_route(&text), "{text}");
    }
}

#[test]
fn route_without_settings_uses_defaults() {
    let common = "hints; no clock; no seed";
    let alone = format!("opponent none; {common}");
    for (text, expected) in [
        ("", "home".into()),
        ("#", "home".into()),
        ("#/", "home".into()),
        ("#/?utm_source=lms", "home".into()),
        ("#/about", "about".into()),
        ("#/countdown", "countdown".into()),
        ("#/board", "board".into()),
        (
            "#/race",
            format!(
                "race; up from 0 to 20; blue holds 1,2,3,4,5; red holds 1,2,3,4,5; last wins; \
                 repeats; no copies; no first; blue human; red computer medium; total shown; \
                 {common}"
            ),
        ),
        ("#/guess", format!("guess; level easy; range shown; fair host; human guesses; {common}")),
        (
            "#/numbers",
            format!(
                "numbers; no tiles; no target; no large; no needs; no junior; operations all; \
                 solvable; {alone}"
            ),
        ),
        ("#/letters", format!("letters; picked; {alone}")),
        ("#/conundrum", format!("conundrum; no scramble; {alone}")),
        ("#/match", "match; rounds lnlnc; opponent none; hints; clock 30; no seed".into()),
        ("#/solver", "solver; no tiles; no target; no letters".into()),
        ("#/teach", "editor; title “”".into()),
        ("#/worksheet", "worksheet; of numbers; medium; no seed".into()),
    ] {
        assert_eq!(describe_route(&parse_route(text)).join("; "), expected, "{text}");
    }
}

#[test]
fn each_race_setting_changes_only_its_field() {
    assert_changes(
        "race",
        &[
            ("challenge=1&blue=human&red=medium&total=show&last=wins&repeat=yes&direction=up", ""),
            (
                "challenge=3",
                "up from 0 to 25; blue holds 1,2,3,4,5,6,7,8; red holds 1,2,3,4,5,6,7,8",
            ),
            ("challenge=thirty-seven&target=20", "no repeats"),
            ("challenge=thirty-seven&repeat=yes", "up from 0 to 37"),
            ("challenge=nim-7&direction=up&cards=1-5", "up from 0 to 7"),
            ("start=3", "up from 3 to 20"),
            ("target=31", "up from 0 to 31"),
            ("direction=down", "down from 20 to 0"),
            ("direction=down&start=30&target=4", "down from 30 to 4"),
            ("cards=2-4", "blue holds 2,3,4; red holds 2,3,4"),
            ("cards=1,3,4", "blue holds 1,3,4; red holds 1,3,4"),
            ("cards=7,1-2,7", "blue holds 1,2,7; red holds 1,2,7"),
            ("blue-cards=odd&red-cards=even", "blue holds 1,3,5; red holds 2,4"),
            ("cards=4-8&blue-cards=even", "blue holds 4,6,8; red holds 4,5,6,7,8"),
            ("blue-cards=1-2", "blue holds 1,2"),
            ("red-cards=2,13", "red holds 2,13"),
            ("first=blue", "first blue"),
            ("first=red", "first red"),
            ("blue=easy&red=human", "blue computer easy; red human"),
            ("blue=medium&red=easy", "blue computer medium; red computer easy"),
            ("blue=perfect&red=perfect", "blue computer hard; red computer hard"),
            ("total=hide", "total hidden"),
            ("last=loses", "last loses"),
            ("repeat=no", "no repeats"),
            ("copies=4", "copies 4"),
        ],
    );
}

#[test]
fn every_challenge_has_its_own_link() {
    for challenge in &LADDER {
        let text = format!("race?challenge={}", challenge.id);
        let link = parse_link(&text);
        assert!(*link.settings::<RaceSettings>().unwrap().rules == challenge.setup);
        assert_eq!(link.to_string(), text);
        assert!(laws::check_link(&text));
    }
}

#[test]
fn each_guess_setting_changes_only_its_field() {
    assert_changes(
        "guess",
        &[
            ("level=0&range=show&host=fair&guesser=human", ""),
            ("level=1", "level medium"),
            ("level=2", "level difficult"),
            ("level=3", "level challenge"),
            ("from=-5&to=5", "-5 to 5"),
            ("to=20", "1 to 20"),
            ("from=90", "90 to 100"),
            ("range=hide", "range hidden"),
            ("host=devious", "devious host"),
            ("guesser=computer", "computer guesses"),
        ],
    );
}

#[test]
fn each_numbers_setting_changes_only_its_field() {
    assert_changes(
        "numbers",
        &[
            ("operations=all&deal=solvable&opponent=none", ""),
            ("large=0", "large 0"),
            ("large=4&needs=2", "large 4; needs 2"),
            ("needs=6", "needs 6"),
            ("junior=20", "junior 20"),
            ("junior=50", "junior 50"),
            ("junior=100&operations=add-subtract", "junior 100; operations addsubtract"),
            ("tiles=25,50,75,100,3,6&target=952", "tiles 25,50,75,100,3,6; target 952"),
            ("tiles=1,1&target=999", "tiles 1,1; target 999"),
            ("tiles=7,8,9", "tiles 7,8,9"),
            ("target=365", "target 365"),
            ("deal=show", "any target"),
        ],
    );
}

#[test]
fn each_word_round_and_match_setting_changes_only_its_field() {
    let letters = [("vowels=3", "vowels 3"), ("vowels=5", "vowels 5"), ("letters=tca", "rack tca")];
    assert_changes("letters", &letters);
    assert_changes("conundrum", &[("letters=lesscount", "scramble lesscount")]);
    assert_changes(
        "match",
        &[
            ("format=quick&clock=30", ""),
            ("format=9", "rounds lllnlllnc"),
            ("format=australia", "rounds llnllnlnc"),
            ("format=15", "rounds llnllnllnllllnc"),
            ("clock=off", "no clock"),
        ],
    );
    for path in ["numbers", "letters", "conundrum", "match"] {
        assert_changes(
            path,
            &[
                ("opponent=none", ""),
                ("opponent=human", "opponent human"),
                ("opponent=easy", "opponent computer easy"),
                ("opponent=medium", "opponent computer medium"),
                ("opponent=hard", "opponent computer hard"),
            ],
        );
    }
}

#[test]
fn every_game_accepts_seed_hints_and_clock() {
    for path in ["race", "guess", "numbers", "letters", "conundrum", "match"] {
        assert_changes(
            path,
            &[
                ("hints=on&seed=&clock=", ""),
                ("hints=off", "no hints"),
                ("clock=45", "clock 45"),
                ("seed=Class%205B", "seed class 5b"),
                ("seed=R%26D%3D100%25%2B1", "seed r&d=100%+1"),
                ("seed=五年级🎯", "seed 五年级🎯"),
            ],
        );
    }
    assert_changes("race", &[("clock=off", ""), ("clock=on", "clock 30")]);
}

#[test]
fn each_solver_and_worksheet_setting_changes_only_its_field() {
    assert_changes(
        "solver",
        &[
            ("tiles=1,2,3&target=7", "tiles 1,2,3; target 7"),
            ("letters=tca&seed=1", "letters tca"),
            ("tiles=oops", "tiles oops"),
        ],
    );
    let typed = Query::parse("tiles=25+50+3&target=1,250&letters=T+C+A");
    let puzzle = parse_puzzle(&typed).unwrap().unwrap();
    assert_eq!((puzzle.tiles(), puzzle.target()), (&[25, 50, 3][..], 1250));
    assert_eq!(parse_rack(&typed).unwrap().unwrap().letters(), "tca");
    assert_eq!(parse_puzzle(&Query::parse("tiles=oops")).unwrap_err().setting, "tiles");
    assert_changes(
        "worksheet",
        &[
            ("sheet=numbers&difficulty=medium", ""),
            ("sheet=junior&difficulty=easy", "of junior; easy"),
            ("sheet=letters&difficulty=hard", "of letters; hard"),
            ("sheet=conundrums&seed=5b", "of conundrums; seed 5b"),
            ("sheet=race", "of race"),
        ],
    );
}

#[test]
fn activity_retains_title_and_round_order() {
    let settings = "title=Tom%20%26%20Zo%C3%AB%3A%20%3Cb%3E100%25%3F&round=race%3Fchallenge%3D2\
                    &round=guess%3Fto%3D10%26seed%3Da%2526b&round=letters&round=letters";
    let Route::Activity(activity) = parse_route(&format!("#/activity?{settings}")) else {
        panic!()
    };
    assert_eq!(activity.get_name(), Some("Tom & Zoë: <b>100%?"));
    let rounds = ["race?challenge=2", "guess?to=10&seed=a%26b", "letters", "letters"];
    assert_eq!(activity.rounds, rounds.map(parse_link));
    assert_eq!(parse_route(&format!("#/teach?{settings}")), Route::Teach(activity));
    assert!(laws::check_link(&format!("activity?{settings}")));
    assert_eq!(create_activity(&["race"]).get_name(), None);
}

#[test]
fn large_or_vowels_deals_at_once_and_otherwise_the_player_picks() {
    let picks = |text| {
        let game = create_countdown(&parse_link(text), "seed").unwrap();
        matches!(game.round().phase(), Phase::Picking(_))
    };
    for text in ["numbers", "numbers?needs=3", "letters", "match"] {
        assert!(picks(text), "{text}");
    }
    for text in ["numbers?large=0", "numbers?junior=20", "letters?vowels=4", "letters?letters=tca"]
    {
        assert!(!picks(text), "{text}");
    }
}

#[test]
fn dealt_puzzle_link_reproduces_puzzle_without_answer() {
    for text in ["numbers?large=2&needs=4", "numbers?junior=20", "letters?vowels=4", "conundrum"] {
        let deal = |link, seed| {
            let mut game = create_countdown(link, seed).unwrap();
            _ = game.play(Move::DealConundrum, Some(&DICTIONARY));
            game
        };
        let link = parse_link(text);
        let settings = link.settings::<CountdownSettings>().unwrap();
        let original = deal(&link, "mine");
        let shared = link.with_settings(settings.with_dealt_tiles(&original)).to_string();
        assert_eq!(deal(&parse_link(&shared), "yours").round(), original.round(), "{shared}");
        if let Table::Conundrum(conundrum) = original.round().table() {
            assert!(!shared.contains(conundrum.answer().text()));
        }
    }
}

#[test]
fn link_reports_puzzle_source() {
    use on_target_formats::link::PuzzleSource::{Link, Seed, SeedAndPicks};
    for (text, source) in [
        ("race", Link),
        ("guess", Seed),
        ("guess?guesser=computer", Link),
        ("numbers", SeedAndPicks),
        ("numbers?needs=4", SeedAndPicks),
        ("numbers?junior=20", Seed),
        ("numbers?tiles=25,50,3", Seed),
        ("numbers?tiles=25,50,3&target=78", Link),
        ("letters", SeedAndPicks),
        ("letters?vowels=4", Seed),
        ("letters?letters=cat", Link),
        ("conundrum", Seed),
    ] {
        let Ok(Route::Game(link)) = Route::parse(text) else { panic!("{text}") };
        assert_eq!(link.get_puzzle_source(), source, "{text}");
    }
}
