//! Packed links, pasted links, and checks of a round.

use on_target_engine::SeededRng;
use on_target_formats::activity::Activity;
use on_target_formats::games::countdown::{CountdownProblem, find_unreachable_target};
use on_target_formats::link::{Problem, derive_next_seed};
use on_target_formats::route::Route;
use on_target_test_support::playing::parse_link;

use crate::parse_route;

const ROUNDS: [&str; 7] = [
    "race?cards=1-4&target=23&red=perfect&ask=total",
    "guess?from=1&to=1000&host=devious&hints=off",
    "numbers?large=2&needs=4&clock=60",
    "numbers?technique=split&answer=expression",
    "numbers?tiles=25,50,75,100,3,6&target=952",
    "letters?vowels=4",
    "conundrum",
];

fn create_thirty_rounds() -> Activity {
    let (mut rng, mut seed) = (SeededRng::new("tests", "packing"), String::new());
    let round = |_| {
        seed = derive_next_seed(&seed);
        let round = rng.pick(&ROUNDS).unwrap();
        parse_link(&format!("{round}{}seed={seed}", if round.contains('?') { '&' } else { '?' }))
    };
    Activity {
        title: "Révision & 复习".into(),
        rounds: (0..30).map(round).collect(),
        has_stars: true,
        ..Activity::default()
    }
}

fn unpack_link(link: &str) -> Result<Activity, Problem> {
    let Route::Packed { packed, .. } = parse_route(link) else { panic!("{link}") };
    Activity::unpack(&packed).map_err(|error| error.problem)
}

#[test]
fn long_activity_is_packed_and_short_activity_is_not() {
    let long = create_thirty_rounds();
    let link = long.to_shared_route().to_string();
    let plain = Route::Activity(long.clone()).to_string();
    assert!(link.len() < 800.min(plain.len() / 2), "{} from {}", link.len(), plain.len());
    for link in
        [link.clone(), format!("#/{}.", link.to_lowercase()), format!("{link}&amp;utm_source=lms")]
    {
        assert_eq!(unpack_link(&link), Ok(long.clone()));
    }
    let short = Activity { rounds: long.rounds[..2].to_vec(), ..long };
    assert_eq!(short.to_shared_route(), Route::Activity(short));
}

#[test]
fn truncated_or_modified_packed_link_is_rejected() {
    let link = create_thirty_rounds().to_shared_route().to_string();
    for end in ("activity?packed=1".len()..link.len()).step_by(7) {
        assert_eq!(unpack_link(&link[..end]), Err(Problem::CorruptPacking));
    }
    assert_eq!(unpack_link(&link.replacen('7', "8", 1)), Err(Problem::CorruptPacking));
}

#[test]
fn pasted_activity_link_parses_in_every_form() {
    let activity = create_thirty_rounds();
    let plain = Route::Activity(activity.clone()).to_string();
    let forms = [
        format!(" https://school.example/games/?id=3#/{plain}\n"),
        format!("See https://school.example/#/{}.", activity.to_shared_route()),
        format!(
            "<iframe title=\"A\" src=\"https://school.example/#/{}\" width=\"960\">",
            plain.replace('&', "&amp;")
        ),
        Route::Teach(activity.clone()).to_string(),
    ];
    forms.iter().for_each(|text| {
        assert_eq!(Activity::parse_pasted_text(text).as_ref(), Ok(&activity), "{text}")
    });
    assert_eq!(
        Activity::parse_pasted_text("https://school.example/#/race?challenge=2").unwrap().rounds,
        [parse_link("race?challenge=2")]
    );
    for text in ["", "hello", "https://school.example/", "#/board", "#/teach"] {
        assert_eq!(
            Activity::parse_pasted_text(text).unwrap_err().problem,
            Problem::NotAnActivity,
            "{text}"
        );
    }
    assert_eq!(
        Activity::parse_pasted_text("#/match").unwrap_err().get_game_problem(),
        Some(&CountdownProblem::MatchAsRound)
    );
}

#[test]
fn fixed_unsolvable_round_reports_nearest_value() {
    let rounds = [
        "numbers?tiles=1,1&target=999",
        "numbers?tiles=1,1&target=2",
        "numbers?large=0&deal=show",
        "race",
    ];
    assert_eq!(
        rounds.map(|round| find_unreachable_target(&parse_link(round))),
        [Some((999, 2)), None, None, None]
    );
}
