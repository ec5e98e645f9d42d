//! An invalid value is reported with its setting and what is allowed, and has a valid fallback.

use on_target_formats::route::Route;

use crate::{format_activity_link, format_problem, get_link_error, laws, parse_route};

/// A route with good settings, a setting to invalidate, its bad values, and part of the problem.
const BAD_VALUES: [(&str, &str, &[&str], &str); 53] = [
    (
        "race?red=easy",
        "challenge",
        &["0", "4", "-1", "hard"],
        "NotAmong(first-steps, ones-and-twos, 1, 2, 3",
    ),
    ("race?red=easy", "start", &["-1", "101", "x", "1.5"], "NotBetween(0, 100)"),
    ("race?red=easy", "target", &["-1", "101", "2O", "2,5", "1e1"], "NotBetween(0, 100)"),
    ("race?red=easy", "start", &["20", "21"], "StartPastTarget(Up, 20)"),
    ("race?red=easy", "target", &["0"], "TargetBehindStart(Up, 0)"),
    ("race?direction=down", "target", &["20"], "TargetBehindStart(Down, 20)"),
    ("race?red=easy", "cards", &["0-5", "1-14", "5-1", "1-", "1-2-3", "1.5", "x"], "NotAHand"),
    ("race?red=easy", "blue-cards", &["prime", "14"], "NotAHand"),
    ("race?cards=1,3", "red-cards", &["even"], "NoCards"),
    ("race?red=easy", "first", &["green"], "blue, red)"),
    ("race?red=easy", "blue", &["hard"], "human, easy, medium, perfect)"),
    ("race?target=9", "red", &["hard"], "medium, human, easy, perfect)"),
    ("race?red=easy", "total", &["no"], "show, hide)"),
    ("race?red=easy", "last", &["draws"], "wins, loses)"),
    ("race?red=easy", "repeat", &["1"], "yes, no)"),
    ("race?red=easy", "copies", &["0", "101"], "NotBetween(1, 100)"),
    ("race?red=easy", "direction", &["left"], "up, down)"),
    ("guess?host=devious", "level", &["4", "-1", "easy"], "NotBetween(0, 3)"),
    ("guess?from=1&to=9", "level", &["1"], "Conflicts(from, to)"),
    ("guess?to=9", "from", &["9", "10"], "NotBelow(to, 9)"),
    ("guess?host=devious", "to", &["1", "-4"], "NotAbove(from, 1)"),
    ("guess?to=9", "range", &["1-100"], "show, hide)"),
    ("guess?to=9", "host", &["example.org"], "fair, devious)"),
    ("guess?to=9", "guesser", &["me"], "human, computer)"),
    ("guess?to=9&guesser=computer", "trace", &["table"], "off, on)"),
    ("numbers?needs=3", "large", &["5", "two"], "NotBetween(0, 4)"),
    ("numbers?large=1", "needs", &["1", "7"], "NotBetween(2, 6)"),
    ("numbers?large=0", "needs", &["2"], "TwoSmallTiles"),
    ("numbers?junior=20", "needs", &["5"], "NeedsTooMany(4)"),
    ("numbers?hints=off", "junior", &["30", "-20", "yes"], "20, 50, 100)"),
    (
        "numbers?large=1",
        "technique",
        &["junior", "1"],
        "add, adjust, multiplier, split, factors, small)",
    ),
    ("numbers?large=0", "technique", &["split", "add"], "TechniqueTooRare"),
    ("numbers?junior=20", "technique", &["add"], "TechniqueWithOwnPuzzle"),
    ("numbers?large=1", "answer", &["42"], "any, expression, brackets)"),
    ("numbers?tiles=50,5,7&target=62", "answer", &["brackets"], "NoBracketsNeeded"),
    ("numbers?target=384", "answer", &["brackets"], "BracketsWithoutTiles"),
    ("board?teams=2", "rounds", &["0", "31", "x"], "NotBetween(1, 30)"),
    ("board?rounds=3", "teams", &["9", "-1"], "NotBetween(0, 8)"),
    ("board?rounds=3", "teams", &["a,b,c,d,e,f,g,h,i"], "TooManyTeams(8)"),
    ("board?junior=20", "needs", &["5"], "NeedsTooMany(4)"),
    ("board?rounds=3", "kind", &["race"], "numbers, letters, conundrum)"),
    ("numbers?junior=20", "large", &["1"], "LargeInJunior"),
    ("numbers?junior=20", "target", &["21"], "AboveJunior(20)"),
    ("numbers?operations=add-subtract", "large", &["0"], "SmallTilesAddUpShort"),
    ("numbers?tiles=25,1,2", "large", &["2"], "LargeDiffers(1)"),
    ("numbers?large=1", "operations", &["times"], "all, add-subtract)"),
    ("numbers?hints=off", "tiles", &["5", "0,1", "-1,2", "1.5,2", "1,000"], "NotTiles"),
    ("letters?hints=off", "vowels", &["2", "6"], "NotBetween(3, 5)"),
    ("letters?letters=tca", "vowels", &["3"], "Conflicts(letters)"),
    ("letters?hints=off", "letters", &["ab", "abc1", "абв"], "NotLetters(3)"),
    ("conundrum?hints=off", "letters", &["abcdefgh", "ab", "1"], "NotLetters(9)"),
    ("match?opponent=easy", "format", &["10"], "quick, 9, australia, 15, numbers)"),
    ("match?format=9", "opponent", &["perfect"], "none, human, easy, medium, hard)"),
];

fn assert_rejected(good: &str, setting: &str, value: &str, allowed: &str) {
    let text = format!("#/{good}&{setting}={value}");
    let message = format_problem(&text);
    assert_eq!(get_link_error(&text).setting, setting, "{text}");
    assert!(message.contains(allowed), "{text}: {message}");
    assert_eq!(Route::parse_lossy(&text), parse_route(good), "{text}");
    assert!(!laws::check_link(&text));
}

#[test]
fn invalid_value_is_reported_and_dropped_alone() {
    for (good, setting, values, allowed) in BAD_VALUES {
        values.iter().for_each(|value| assert_rejected(good, setting, value, allowed));
    }
    for path in ["race", "guess", "numbers", "letters", "conundrum", "match"] {
        let good = format!("{path}?seed=5b");
        assert_rejected(&good, "hints", "no", "on, off)");
        for clock in ["0", "-5", "3601", "1:30", "2 minutes", "1.5"] {
            assert_rejected(&good, "clock", clock, "NotAClock");
        }
    }
    assert_rejected("numbers?large=1", "deal", "fair", "solvable, show)");
    assert_rejected("worksheet?seed=1", "sheet", "guess", "letters, conundrums, race, brackets)");
    assert_rejected("worksheet?seed=1", "difficulty", "1", "medium, easy, hard)");
}

#[test]
fn unsupported_look_question_or_task_is_rejected() {
    assert_rejected("race?red=easy", "ask", "sum", "none, total, left)");
    assert_rejected("race?red=easy", "task", "win", "play, first, prove, rule)");
    assert_rejected("race?red=easy", "look", "old", "line, young)");
    assert_rejected("letters?seed=5b", "text", "huge", "large, normal)");
    assert_rejected("race?task=rule", "ask", "total", "Conflicts(task)");
    assert_rejected("race?task=first", "look", "young", "Conflicts(task)");
    assert_rejected("race?challenge=thirty-one", "task", "prove", "NothingToProve");
    assert_rejected("guess?from=1&to=21", "look", "young", "TooBigForYoung(20)");
    assert_rejected("guess?from=1&to=9&guesser=computer", "look", "young", "Conflicts(guesser)");
    assert_rejected("numbers?large=1", "look", "young", "TooBigForYoung(100)");
    assert_rejected("activity?round=race", "marks", "smiles", "percent, stars)");
}

#[test]
fn unsatisfiable_settings_are_rejected() {
    assert_rejected("numbers?target=997", "needs", "2", "NeedsFitsNothing");
    assert_rejected("numbers?tiles=1,1&target=2&hints=off", "needs", "3", "NeedsTooMany(2)");
    assert_rejected("numbers?operations=add-subtract", "target", "997", "TargetCannotBeMade");
}

#[test]
fn ambiguous_value_is_rejected() {
    assert_rejected("race?red=easy", "target", "9&target=10", "GivenTwice");
    assert_rejected("conundrum?hints=off", "letters", "lesscount&letters=tca", "GivenTwice");
    assert_rejected("race?red=easy", "seed", &format!("%{}41", "25".repeat(9)), "OverEscaped");
}

#[test]
fn link_error_omits_invalid_value() {
    for text in ["zzz", "race?cards=zzz", "letters?letters=zzz1", "activity?round=zzz"] {
        assert!(!format_problem(text).contains("zzz"));
    }
}

#[test]
fn multiple_invalid_settings_are_all_dropped() {
    let text = "race?target=500&cards=0&red=easy&first=me&clock=soon&seed=5b";
    assert_eq!(Route::parse_lossy(text), parse_route("race?red=easy&seed=5b"));
}

#[test]
fn unknown_path_lists_paths_and_falls_back_to_home() {
    assert!(format_problem("#/rase?target=9").contains("race, guess, numbers"));
    assert_eq!(Route::parse_lossy("#/rase?target=9"), Route::Home);
}

#[test]
fn invalid_round_is_numbered_and_valid_rounds_open_format_editor_route() {
    let editor = parse_route(
        &format_activity_link("Week 1", ["race", "letters"]).replace("activity", "teach"),
    );
    for (round, why) in [
        ("race?target=500", "target, problem: NotBetween(0, 100)"),
        ("race?red=human", "NotOneStudent"),
        ("race?blue=easy", "NotOneStudent"),
        ("numbers?opponent=easy", "OpponentInRound"),
        ("match", "MatchAsRound"),
        ("solver", "RoundIsNoGame"),
        ("activity?round=race", "RoundIsNoGame"),
    ] {
        let text = format_activity_link("Week 1", ["race", round, "letters"]);
        let message = format_problem(&text);
        assert!(
            get_link_error(&text).setting == "round"
                && message.contains("(2")
                && message.contains(why),
            "{message}"
        );
        assert_eq!(Route::parse_lossy(&text), editor);
    }
    assert_eq!(get_link_error("activity?title=Empty").setting, "round");
    assert_eq!(Route::parse_lossy("activity?title=Empty"), parse_route("teach?title=Empty"));
}
