//! The coach, with simulated students.

use on_target_classroom::games::countdown::coach::{
    PracticeSet, Progress, PuzzleSelection, SET_SIZE, SlideContent, create_worked_example,
    get_typical_ease,
};
use on_target_engine::SeededRng;
use on_target_engine::countdown::Move;
use on_target_engine::numbers::{Deal, Technique};
use on_target_formats::games::countdown::{CoachTopic, PracticeAttempt, PracticeHistory};
use on_target_formats::save::RecordError;
use on_target_session::{Arrival, Input, Session, SessionEvent};
use on_target_test_support::device::{DAY_MS, FakeDevice};

const SPLIT: CoachTopic = CoachTopic::Technique(Technique::Split);

fn open_set(topic: CoachTopic, arrival: Arrival, device: &FakeDevice) -> (PracticeSet, Session) {
    PracticeSet::open(topic, arrival, device).unwrap()
}

/// `get_seconds` returns the time that a puzzle takes to solve, or `None` to give it up.
fn play_set(
    topic: CoachTopic,
    device: &FakeDevice,
    get_seconds: &mut dyn FnMut(&PuzzleSelection) -> Option<u64>,
) {
    for number in 1..=SET_SIZE {
        let (mut set, mut session) = open_set(topic, Arrival::Navigated, device);
        assert_eq!(set.get_puzzle_number(&session), number);
        let (seconds, answer) = (get_seconds(set.selection()), set.selection().puzzle.natural());
        device.advance_time(1000 * seconds.unwrap_or(60));
        let game_move =
            if seconds.is_some() { Move::Method(answer.to_string()) } else { Move::Reveal };
        set.handle_input(&mut session, game_move.into(), device);
        set.advance(&session, device);
    }
}

/// Plays the suggested topics as a student whose log odds are a practised player's plus `strength`.
/// The prediction has an error of up to 1 for each puzzle, and for each topic.
fn simulate_student(
    strength: f64,
    first_topic: Option<CoachTopic>,
    set_count: usize,
    seed: &str,
) -> Vec<PracticeAttempt> {
    let (device, mut rng) = (FakeDevice::new(), SeededRng::new(seed, "pupil"));
    let sample_error = |rng: &mut SeededRng| f64::from(rng.below(201)) / 100.0 - 1.0;
    let topic_errors: Vec<_> =
        CoachTopic::list_all().map(|topic| (topic, sample_error(&mut rng))).collect();
    for set_index in 0..set_count {
        let topic = first_topic
            .filter(|_| set_index == 0)
            .unwrap_or_else(|| Progress::load(&device).suggest_topic());
        play_set(topic, &device, &mut |selection| {
            let topic_error =
                topic_errors.iter().find(|entry| entry.0 == selection.topic).unwrap().1;
            let odds =
                f64::from(selection.ease) / 10.0 + strength + topic_error + sample_error(&mut rng);
            rng.chance((100.0 / (1.0 + (-odds).exp())) as u32).then_some(if odds > 2.5 {
                15
            } else {
                40
            })
        });
    }
    Progress::load(&device).history.attempts
}

fn compute_percentage(
    attempts: &[PracticeAttempt],
    is_counted: impl Fn(&PracticeAttempt) -> bool,
) -> usize {
    100 * attempts.iter().filter(|attempt| is_counted(attempt)).count() / attempts.len()
}

#[test]
fn students_of_every_strength_solve_about_75_percent() {
    for strength in [-7.0, -5.0, -3.0, -1.5, 0.0, 1.5] {
        let simulate_after_placement =
            |seed| simulate_student(strength, None, 10, seed).split_off(2 * SET_SIZE);
        let attempts = ["a", "b", "c", "d", "e"].map(simulate_after_placement).concat();
        let (solved, junior) = (
            compute_percentage(&attempts, |attempt| attempt.hints.is_some()),
            compute_percentage(&attempts, |attempt| attempt.topic == CoachTopic::Junior),
        );
        println!("strength {strength}: {solved}% solved, {junior}% junior");
        assert!((65..=85).contains(&solved), "{strength}: {solved}%");
        assert!(
            if strength < -6.0 { junior > 80 } else { strength < -2.0 || junior == 0 },
            "{strength}: {junior}%"
        );
    }
}

#[test]
fn strong_student_reaches_hard_puzzles_within_minutes_from_any_topic() {
    for (first_topic, max_median_seconds) in [(None, 180), (Some(CoachTopic::Junior), 300)] {
        let measure_seconds_until_hard = |seed: u32| {
            let attempts = simulate_student(2.0, first_topic, 4, &seed.to_string());
            attempts
                .iter()
                .take_while(|attempt| attempt.ease > 0)
                .map(|attempt| attempt.seconds)
                .sum()
        };
        let mut seconds: Vec<u32> = (0..15).map(measure_seconds_until_hard).collect();
        seconds.sort_unstable();
        println!("from {first_topic:?}: {seconds:?}");
        assert!(seconds[7] <= max_median_seconds, "{first_topic:?}: {seconds:?}");
    }
}

#[test]
fn typical_ease_matches_median_of_each_techniques_deals() {
    let mut rng = SeededRng::new("tests", "ease");
    let medians = Technique::ALL.map(|technique| {
        let deal = Deal { technique: Some(technique), ..Deal::default() };
        let mut eases: Vec<f64> =
            (0..101).map(|_| deal.deal(&mut rng).unwrap().log_odds().unwrap()).collect();
        eases.sort_by(f64::total_cmp);
        (eases[50], get_typical_ease(CoachTopic::Technique(technique)))
    });
    assert!(medians.iter().all(|(median, typical)| (median - typical).abs() < 0.5), "{medians:?}");
}

#[test]
fn missed_puzzle_is_retried_once_later_with_other_numbers() {
    let (device, mut selections) = (FakeDevice::new(), Vec::<PuzzleSelection>::new());
    for _ in 0..3 {
        play_set(SPLIT, &device, &mut |selection| {
            selections.push(selection.clone());
            (selections.len() != 2).then_some(30)
        });
    }
    let retries: Vec<_> = selections
        .iter()
        .enumerate()
        .filter(|(_, selection)| selection.retry_of.is_some())
        .collect();
    let [(index, retry)] = retries[..] else { panic!("{retries:?}") };
    assert!(index > 4 && retry.puzzle.target() != selections[1].puzzle.target());
    assert_eq!(retry.puzzle.natural().technique(), Technique::Split);
}

#[test]
fn reload_retains_puzzle_and_counts_it_once_and_stale_tab_reopens() {
    let device = FakeDevice::new();
    assert!(PracticeSet::is_new_topic(SPLIT, &device));
    let (mut set, mut session) = open_set(SPLIT, Arrival::Navigated, &device);
    let (mut stale_set, mut stale_session) = open_set(SPLIT, Arrival::Navigated, &device);
    assert!(!PracticeSet::is_new_topic(SPLIT, &device) && stale_set.selection() == set.selection());
    let answer = Input::from(Move::Method(set.selection().puzzle.natural().to_string()));
    set.handle_input(&mut session, Input::Hint, &device);
    set.handle_input(&mut session, answer.clone(), &device);
    assert_eq!(
        stale_set.handle_input(&mut stale_session, answer.clone(), &device),
        [SessionEvent::Reopen]
    );
    let (mut set, mut session) = open_set(SPLIT, Arrival::Restored, &device);
    set.handle_input(&mut session, answer, &device);
    assert_eq!((set.results(), set.get_puzzle_number(&session)), (&[Some(1)][..], 1));
    assert_eq!(Progress::load(&device).history.attempts.len(), 1);
}

#[test]
fn inactivity_does_not_reduce_progress() {
    let device = FakeDevice::new();
    (0..2).for_each(|_| play_set(SPLIT, &device, &mut |_| Some(60)));
    let before = Progress::load(&device);
    device.advance_time(200 * DAY_MS);
    assert_eq!(
        (Progress::load(&device).list_term_scores(), Progress::load(&device).skill),
        (before.list_term_scores(), before.skill.clone())
    );
    assert!(
        before.list_term_scores()[1].1 > before.list_term_scores()[0].1,
        "{:?}",
        before.list_term_scores()
    );
    assert!(before.skill.compute_mastery(SPLIT) > 50);
}

#[test]
fn exported_file_transfers_progress_in_both_directions() {
    let (school, home) = (FakeDevice::new(), FakeDevice::new());
    let export_file = |device: &FakeDevice| Progress::load(device).history.to_file();
    let mut is_solved = false;
    play_set(SPLIT, &school, &mut |_| {
        is_solved = !is_solved;
        is_solved.then_some(20)
    });
    let wrapped =
        format!("\u{feff} {}\r\n{}", &export_file(&school)[..50], &export_file(&school)[50..]);
    assert_eq!(Progress::import_history(&PracticeHistory::from_file(&wrapped).unwrap(), &home), 5);
    assert_eq!(Progress::load(&home), Progress::load(&school));
    home.advance_time(DAY_MS);
    play_set(CoachTopic::Junior, &home, &mut |_| Some(20));
    let exported = PracticeHistory::from_file(&export_file(&home)).unwrap();
    assert!(Progress::load(&school).is_same_student(&exported));
    assert!(
        !Progress::load(&school)
            .is_same_student(&PracticeHistory { student_id: "other".into(), ..exported.clone() })
    );
    assert_eq!([(); 2].map(|()| Progress::import_history(&exported, &school)), [5, 0]);
    assert_eq!(
        PracticeHistory::from_file(&export_file(&home).replace("_x_", "_0_")),
        Err(RecordError::Corrupt)
    );
    Progress::clear(&school);
    assert!(PracticeSet::is_new_topic(SPLIT, &school));
}

#[test]
fn every_worked_example_has_fact_and_ends_at_target() {
    for topic in CoachTopic::list_all() {
        let slides = create_worked_example(topic);
        let last = &slides.last().unwrap().working;
        assert!(matches!(slides[1].content, SlideContent::Fact(_)));
        assert_eq!(last.closest().value(), last.puzzle().target());
        assert!(
            topic == CoachTopic::Junior
                || topic == CoachTopic::Technique(last.closest().technique())
        );
    }
}
