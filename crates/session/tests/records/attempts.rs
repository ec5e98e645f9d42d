//! A student's attempt at an activity, as a device or an LMS stores it.

use on_target_engine::marks::{Mark, Reason};
use on_target_engine::{Hints, SeededRng};
use on_target_formats::activity::{Activity, Attempt, MAX_SUSPEND_DATA_LENGTH};
use on_target_formats::games::guess::GuessMove;
use on_target_formats::link::Query;
use on_target_formats::save::{SavedGame, decode_record, encode_record};
use on_target_session::games::guess::Guess;
use on_target_session::{Game, dispatch_game};
use on_target_test_support::device::DICTIONARY;
use on_target_test_support::playing::{create_activity, parse_link};
use on_target_test_support::simulation::{Simulation, Strategies, resume_session, start_session};

use crate::laws::GAMES;

const WON: Mark = Mark { earned: 100, hints: 0, reason: Reason::Won };
const LOST: Mark = Mark { earned: 0, hints: 0, reason: Reason::Lost };

/// Also checks that the suspend data is fit for any LMS.
fn resume_attempt(attempt: &Attempt, activity: &Activity) -> Attempt {
    let data = attempt.encode_suspend_data();
    assert!(data.len() <= MAX_SUSPEND_DATA_LENGTH, "{} characters", data.len());
    assert!(data.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"=&%,-_".contains(&byte)));
    let read = Attempt::parse(&decode_record(&data).unwrap(), activity).unwrap();
    assert_eq!(
        (read.round_index(), read.marks(), read.game()),
        (attempt.round_index(), attempt.marks(), attempt.game())
    );
    assert_eq!(
        Attempt::parse(&decode_record(&encode_record(&attempt.to_fields())).unwrap(), activity)
            .as_ref(),
        Some(attempt)
    );
    read
}

#[test]
fn attempt_resumes_after_every_move_of_every_round_type() {
    let activity = create_activity(&GAMES[..11]);
    for student in ["a", "b", "c"] {
        let (mut attempt, mut rng) =
            (Attempt::new(&activity, student), SeededRng::new(student, "play"));
        while let Some(link) = activity.rounds.get(attempt.round_index()) {
            let session = resume_session(link, attempt.game()).unwrap();
            dispatch_game!(link, G => {
                let mut simulation = Simulation::<G>::new(&session);
                G::play_random_move(&mut simulation, &mut rng);
                let mark = simulation.game.compute_mark(Some(&DICTIONARY));
                attempt.record_round(&simulation.to_summary(), mark);
            });
            attempt = resume_attempt(&attempt, &activity);
            attempt.advance_round(&activity);
        }
        assert_eq!(resume_attempt(&attempt, &activity).marks().len(), 11);
    }
}

#[test]
fn second_mark_does_not_replace_first() {
    let activity = create_activity(&["race", "race"]);
    let mut attempt = Attempt::new(&activity, "a");
    let hinted = |taken| SavedGame { hints: Hints { taken, stage: 0 }, ..SavedGame::new("a") };
    attempt.record_round(&hinted(1), Some(LOST));
    attempt = resume_attempt(&attempt, &activity);
    attempt.record_round(&hinted(0), None);
    attempt.record_round(&hinted(0), Some(WON));
    attempt.advance_round(&activity);
    attempt.record_round(&hinted(2), Some(WON));
    attempt.record_round(&hinted(3), Some(LOST));
    assert_eq!(attempt.marks(), [LOST.with_hints(1), WON.with_hints(2)]);
    assert_eq!(attempt.compute_total(&activity, 100), 30);
}

#[test]
fn advance_requires_mark_and_stops_after_last_round() {
    let activity = create_activity(&["race"]);
    let mut attempt = Attempt::new(&activity, "a");
    attempt.advance_round(&activity);
    assert_eq!(attempt.round_index(), 0);
    for _ in 0..3 {
        attempt.record_round(&SavedGame::new("a"), Some(WON));
        attempt.advance_round(&activity);
    }
    assert_eq!(
        (attempt.round_index(), resume_attempt(&attempt, &activity).marks()),
        (1, &[WON][..])
    );
}

#[test]
fn seeded_round_is_shared_and_unseeded_round_is_per_student() {
    let activity = create_activity(&["guess?seed=class", "guess", "guess"]);
    let seeds = |student| {
        let mut attempt = Attempt::new(&activity, student);
        [(); 3].map(|()| {
            let game = attempt.game().clone();
            attempt.record_round(&game, Some(WON));
            attempt.advance_round(&activity);
            game.seed
        })
    };
    let (first_seeds, second_seeds) = (seeds("a"), seeds("b"));
    assert!(first_seeds[0] == "class" && second_seeds[0] == "class");
    assert!(first_seeds[1] != second_seeds[1] && first_seeds[1] != first_seeds[2]);
}

#[test]
fn attempt_parses_after_title_change_but_not_round_change() {
    let original = create_activity(&["race", "guess"]);
    let fields = Attempt::new(&original, "a").to_fields();
    assert!(Attempt::parse(&fields, &Activity { title: "New".into(), ..original }).is_some());
    for rounds in [&["guess", "race"][..], &["race"], &["race", "guess?hints=off"]] {
        assert_eq!(Attempt::parse(&fields, &create_activity(rounds)), None);
    }
}

#[test]
fn inconsistent_attempt_is_rejected() {
    let activity = create_activity(&["race", "guess"]);
    let read = |changes| {
        let mut fields = Attempt::new(&activity, "a").to_fields();
        fields.merge(&Query::parse(changes));
        Attempt::parse(&fields, &activity)
    };
    assert!(read("round=1&marks=100w0").is_some());
    let bad_marks = ["marks=101w0", "marks=100q0", "marks=w", "marks=1w256", "marks=1w0,"];
    let bad_rounds = ["round=1", "round=-1", "marks=0l0,0l0", "round=2&marks=0l0,0l0,0l0"];
    for changes in bad_marks.into_iter().chain(bad_rounds) {
        assert_eq!(read(changes), None, "{changes}");
    }
}

/// Each round in turn has the longest seed there is, and guessing that never stops.
#[test]
fn longest_attempt_fits_suspend_data_limit() {
    let widest = "guess?from=-1000000&to=1000000000&range=hide&host=devious";
    let link = parse_link(&format!("{widest}&seed={}", "🎯".repeat(100)));
    let activity =
        Activity {
            title: "🎯".repeat(100), rounds: vec![link.clone(); 30], ..Activity::default()
        };
    let mut attempt = Attempt::new(&activity, &"🎯".repeat(100));
    let mut saved = SavedGame {
        hints: Hints { taken: u8::MAX, stage: u8::MAX },
        clock_ms: u32::MAX,
        ..attempt.game().clone()
    };
    for _ in 0..29 {
        attempt.record_round(&saved, Some(WON));
        attempt.advance_round(&activity);
    }
    let mut simulation = Simulation::<Guess>::new(&start_session(&link, &saved.seed));
    for _ in 0..500 {
        simulation.play_move(GuessMove(1_000_000_000)).unwrap();
        saved.moves = simulation.to_summary().moves;
        let mark = simulation.game.compute_mark(None);
        attempt.record_round(&saved, mark.map(|_| WON));
        assert!(mark.is_some() || attempt.game() == &saved, "a move that counts was dropped");
        resume_attempt(&attempt, &activity);
    }
    assert!(attempt.marks().len() == 30 && attempt.game().moves.len() > 1900);
}
