//! Each limit at its boundary, just past it and at ten times it. `docs/links.md` gives the command
//! that runs these under a cap on time and memory.

use on_target_engine::countdown::{Move, Refusal};
use on_target_engine::guess::Reply;
use on_target_engine::numbers::{MethodRefusal, Operations, Puzzle};
use on_target_formats::games::race::RaceProblem;
use on_target_formats::link::{MAX_LINK_LENGTH, Problem};
use on_target_formats::route::Route;
use on_target_session::games::guess::Guess;
use on_target_test_support::games::play_optimally;
use on_target_test_support::playing::parse_link;

use crate::{
    create_countdown, format_activity_link, format_problem, get_link_error, laws, parse_route,
};

/// `link` works at `edge` and is rejected beyond it, with a problem that gives the limit or its kind.
fn assert_limit(edge: i64, setting: &str, stated: &str, link: impl Fn(i64) -> String) {
    assert!(laws::check_link(&link(edge)), "{}", link(edge));
    for past in [edge + edge.signum(), edge * 10] {
        let error = get_link_error(&link(past));
        assert_eq!(error.setting, setting, "{past}: {error:?}");
        assert!(format_problem(&link(past)).contains(stated), "{past}: {error:?}");
        assert!(!laws::check_link(&link(past)));
    }
}

fn repeat_text(text: &str, times: i64) -> String {
    text.repeat(times as usize)
}

#[test]
fn race_setting_above_limit_is_rejected() {
    assert_limit(100, "target", "0, 100", |n| format!("race?target={n}"));
    assert_limit(100, "start", "0, 100", |n| format!("race?direction=down&start={n}"));
    assert_limit(13, "cards", "NotAHand", |n| format!("race?cards=1-{n}"));
    assert_limit(13, "red-cards", "NotAHand", |n| format!("race?red-cards={n}"));
    assert_limit(100, "copies", "1, 100", |n| format!("race?copies={n}"));
    play_optimally(&parse_link("race?cards=1-13&target=100&repeat=no"), "edge");
}

/// Combinations of played cards that fall short of the target, counted without the engine.
fn count_combinations(highest: usize, copies: usize, target: usize) -> u64 {
    let mut ways = vec![0; target];
    ways[0] = 1;
    for card in 1..=highest {
        let counts = |sum: usize| 0..=copies.min(sum / card);
        ways = (0..target).map(|sum| counts(sum).map(|n| ways[sum - n * card]).sum()).collect();
    }
    ways.iter().sum()
}

#[test]
fn deck_above_combination_limit_is_rejected() {
    let deck = |(highest, copies, target)| {
        let link = format!("race?cards=1-{highest}&copies={copies}&target={target}");
        (count_combinations(highest, copies, target), link)
    };
    let sizes =
        (4..=13).flat_map(|h| (1..=20).flat_map(move |c| (25..=100).map(move |t| (h, c, t))));
    let mut decks: Vec<(u64, String)> = sizes.map(deck).collect();
    decks.sort();
    let first_over = |most| decks.partition_point(|deck| deck.0 <= most);
    let (count, edge) = &decks[first_over(100_000) - 1];
    assert!(*count > 99_500, "{count}");
    play_optimally(&parse_link(edge), "edge");
    for index in [first_over(100_000), first_over(1_000_000), decks.len() - 1] {
        let error = get_link_error(&decks[index].1);
        assert!(
            error.setting == "copies"
                && error.get_game_problem() == Some(&RaceProblem::DeckTooLarge),
            "{error:?}"
        );
        assert!(!laws::check_link(&decks[index].1));
    }
    // Reading an activity counts its decks, and solves none until its round opens.
    assert!(laws::check_link(&format_activity_link("", [edge; 30])));
}

#[test]
fn guess_bound_outside_limits_is_rejected() {
    let stated = "-1000000, 1000000000";
    assert_limit(1_000_000_000, "to", stated, |n| format!("guess?to={n}"));
    assert_limit(-1_000_000, "from", stated, |n| format!("guess?from={n}"));
    assert_eq!(get_link_error(&format!("guess?to={}", "9".repeat(400))).setting, "to");
    let widest = parse_link("guess?from=-1000000&to=1000000000&host=devious");
    let session = play_optimally(&widest, "edge");
    let game = session.game::<Guess>().unwrap().position();
    assert_eq!((game.turns().len(), game.turns()[29].reply), (30, Reply::Correct));
}

#[test]
fn given_puzzle_above_limits_is_rejected() {
    assert_limit(6, "tiles", "NotTiles", |n| format!("numbers?tiles={}", repeat_text("999,", n)));
    assert_limit(999, "tiles", "NotTiles", |n| format!("numbers?tiles=1,{n}"));
    assert_limit(9999, "target", "1, 9999", |n| format!("numbers?tiles=1,1&target={n}"));
    assert_limit(9, "letters", "NotLetters(3)", |n| {
        format!("letters?letters={}", repeat_text("e", n))
    });
    assert_limit(9, "letters", "NotLetters(9)", |n| {
        format!("conundrum?letters={}", repeat_text("e", n))
    });
    play_optimally(&parse_link("numbers?tiles=999,997,991,983,977,971&target=9999"), "edge");
    play_optimally(&parse_link("numbers?tiles=1,1&target=1"), "edge");
}

#[test]
fn method_above_length_or_depth_limit_is_rejected() {
    let link = parse_link("numbers?tiles=100,6&target=600");
    let declare = |text: String| {
        let mut game = create_countdown(&link, "edge").unwrap();
        game.play(Move::Method(text), None)
    };
    let long = |length: usize| format!("100 ×{}6", " ".repeat(length - 6));
    let deep = |depth| format!("{}100×6{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!((declare(long(300)), declare(deep(20))), (Ok(()), Ok(())));
    for text in [long(301), long(3000), deep(200)] {
        assert_eq!(declare(text), Err(Refusal::Method(MethodRefusal::TooLong)));
    }
    for text in [deep(21), "(".repeat(200)] {
        assert_eq!(declare(text), Err(Refusal::Method(MethodRefusal::TooDeep)));
    }
    let puzzle = Puzzle::new(&[1, 1], 2, Operations::All).unwrap();
    assert!(puzzle.check(&["1"; 150].join("+")).is_err());
}

#[test]
fn activity_above_round_or_title_limit_is_rejected() {
    assert_limit(30, "round", "TooManyRounds", |n| {
        format_activity_link("", vec!["race"; n as usize])
    });
    assert_limit(100, "title", "100", |n| format_activity_link(&repeat_text("é", n), ["race"]));
    let Route::Teach(editable) = Route::parse_lossy(&format_activity_link("", ["race"; 300]))
    else {
        panic!()
    };
    assert_eq!(editable.rounds.len(), 30);
}

#[test]
fn seeds_and_solver_text_count_characters_not_bytes() {
    assert_limit(100, "seed", "100", |n| format!("race?seed={}", repeat_text("🎯", n)));
    assert_limit(100, "letters", "100", |n| {
        let text = repeat_text("🎯", 100);
        format!("solver?tiles={text}&target={text}&letters={}", repeat_text("🎯", n))
    });
}

#[test]
fn link_above_length_limit_is_rejected() {
    let padded = |length| format!("race?target=9&pad={}", repeat_text("é", length - 18));
    assert_limit(8000, "link", "8000", padded);
    assert_eq!(Route::parse_lossy(&padded(80_000)), parse_route("race?target=9"));
}

#[test]
fn activity_with_oversized_canonical_link_is_rejected() {
    let text = format!("activity?{}", format!("&round=race?seed={}", "🎯".repeat(100)).repeat(30));
    assert_eq!(get_link_error(&text).problem, Problem::RoundsTooLong);
    assert!(!laws::check_link(&text));
}

#[test]
fn rounds_requiring_exhaustive_search_finish_parsing() {
    let unfit = (1..=30).map(|n| format!("numbers?target={n}&needs=6"));
    assert!(!laws::check_link(&format_activity_link("", unfit)));
    let out_of_reach = (970..1000).map(|n| format!("numbers?target={n}&operations=add-subtract"));
    assert!(!laws::check_link(&format_activity_link("", out_of_reach)));
    let rare = ["numbers?target=41&large=2&needs=6"; 30];
    assert!(Route::parse(&format_activity_link("", rare)).is_ok());
}

#[test]
fn repetitive_link_parses_or_is_rejected_for_length() {
    let fillers =
        ["%25", "25", "%3F", "%26", "?", "&", "=", "#/", "amp;", "&amp;", "-", "1,", "🎯"];
    let nested = ["round=activity?", "round=race&", "&seed=a", "%253F", "&nbsp;"];
    for start in ["", "%", "race?", "race?seed=%", "race?cards=", "activity?", "teach?round=race?"]
    {
        for filler in fillers.iter().chain(&nested) {
            let times = (MAX_LINK_LENGTH - start.len()) / filler.chars().count();
            laws::check_link(&format!("{start}{}", filler.repeat(times)));
            let too_long = format!("{start}{}", filler.repeat(times * 10));
            assert_eq!(get_link_error(&too_long).setting, "link");
            assert!(!laws::check_link(&too_long));
        }
    }
}
