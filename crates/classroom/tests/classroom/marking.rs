//! From a student's attempt to the teacher's marks.

use on_target_classroom::results::{Marker, RoundMarks, Score, SubmissionMarks};
use on_target_engine::SeededRng;
use on_target_engine::guess::Reply;
use on_target_formats::activity::Attempt;
use on_target_formats::envelope::{Envelope, Payload, Submission, SubmittedRound};
use on_target_formats::games::LESSONS;
use on_target_formats::name::{NameError, normalize_name};
use on_target_formats::route::Route;
use on_target_formats::save::{Action, Panel, decode_record};
use on_target_lms::Launch;
use on_target_session::replay::{LogViolation, Replay};
use on_target_session::{Device, Input, SessionEvent, UiInput};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::device::TODAY;
use on_target_test_support::playing::{CONUNDRUM, METHOD, NUMBERS, create_activity, parse_link};
use on_target_test_support::students::{create_student_device, play_activity};

use crate::forging::{check_invariants, forge_envelope};

const RACE: &str = "race?challenge=1&red=perfect";

fn decode_submission(text: &str) -> Submission {
    let Ok(Payload::Submission(submission)) = Envelope::parse(text).unwrap().decode() else {
        panic!("{text}")
    };
    submission
}

fn compute_marks(text: &str) -> SubmissionMarks {
    let submission = decode_submission(text);
    Marker::new(submission.parse_activity().unwrap())
        .compute_marks(&submission, FakeDevice::new().get_dictionary())
        .unwrap()
}

fn compute_scores(text: &str) -> Vec<Score> {
    compute_marks(text).rounds.iter().map(|round| round.score).collect()
}

fn compute_score(link: &str, log: &str) -> Score {
    compute_scores(&forge_envelope('1', "A", &format!("H\n\n\n{}\nabc\n{log}", parse_link(link))))
        [0]
}

#[test]
fn recomputed_marks_equal_the_students_marks() {
    let every_kind = create_activity(&[
        "race?red=easy",
        RACE,
        "race?challenge=thirty-one",
        "race?challenge=twenty-two&red=perfect",
        "race?ask=total&look=young&challenge=first-steps",
        "race?ask=left&total=hide&challenge=nim-7",
        "race?task=first",
        "race?task=prove",
        "race?task=rule",
        "guess?look=young",
        "numbers?look=young",
        "guess",
        "guess?from=1&to=100&host=devious&range=hide",
        "guess?guesser=computer",
        "numbers",
        "numbers?junior=20&clock=30",
        NUMBERS,
        "letters?clock=30",
        "conundrum",
        CONUNDRUM,
    ]);
    let (mut rng, mut percents) = (SeededRng::new("class", "marks"), Vec::new());
    for student_index in 0..40 {
        let device = create_student_device(student_index);
        let mut tab = play_activity(&every_kind, 2 * student_index as u32, &mut rng, &device);
        let marks = compute_marks(&tab.submit_as("A"));
        let expected: Vec<Score> =
            tab.runner.attempt().marks().iter().map(|&mark| Score::Verified(mark)).collect();
        assert_eq!(marks.rounds.iter().map(|round| round.score).collect::<Vec<_>>(), expected);
        assert_eq!(
            (marks.percent, &*marks.date),
            (tab.runner.attempt().compute_total(&every_kind, 100), TODAY)
        );
        percents.push(marks.percent);
    }
    assert!(
        percents.iter().any(|&percent| percent < 50)
            && percents.iter().any(|&percent| percent > 90)
    );
}

#[test]
fn lesson_submission_link_is_under_700_characters() {
    let address = "https://www.a-school-of-some-length.example/maths/on-target/#/";
    // The longest of their titles.
    let title = "Brackets and the order of operations";
    let mut rng = SeededRng::new("class", "lengths");
    for lesson in &LESSONS {
        let lengths = (0..30).map(|student_index| {
            let device = create_student_device(student_index);
            let mut tab = play_activity(
                &lesson.create_activity(title),
                2 * student_index as u32,
                &mut rng,
                &device,
            );
            let text = tab.submit_as("A pupil with a name of forty characters.");
            address.len() + Envelope::parse(&text).unwrap().to_route().to_string().len()
        });
        let longest = lengths.max().unwrap();
        println!("{}: {longest}", lesson.id());
        assert!(longest < 700, "{}: {longest}", lesson.id());
    }
}

#[test]
fn unfinished_attempt_earns_its_finished_rounds() {
    let device = FakeDevice::new();
    let mut tab =
        ActivityTab::open_rounds(&[NUMBERS, RACE, CONUNDRUM], Launch::Standalone, &device);
    assert_eq!(compute_scores(&tab.submit_as("A")), [Score::NotPlayed; 3]);
    tab.submit_text(METHOD);
    tab.advance_round();
    tab.play_cards(&[2]);
    let marks = compute_marks(&tab.submit_as("A"));
    assert_eq!(marks.percent, 33);
    assert_eq!(
        (marks.rounds[1].score, marks.rounds[2].score),
        (Score::Unfinished, Score::NotPlayed)
    );
}

#[test]
fn first_release_attempt_submits_unverified_marks() {
    let frozen = include_str!("../../../formats/tests/frozen/attempts.txt");
    let mut marked_attempt_count = 0;
    for (route, record) in frozen
        .lines()
        .filter(|line| line.starts_with("activity"))
        .filter_map(|line| line.split_once(' '))
    {
        let Ok(Route::Activity(activity)) = Route::parse(route) else { panic!("{route}") };
        let mut attempt = Attempt::parse(&decode_record(record).unwrap(), &activity).unwrap();
        if attempt.get_round_game(0).is_some_and(|game| !game.log.is_empty()) {
            continue;
        }
        attempt.submitted_by = "A".into();
        let marks =
            compute_marks(Submission::from_attempt(&attempt, &activity).encode().unwrap().as_str());
        let scores =
            marks.rounds.iter().map(|round| round.score).filter(|&score| score != Score::NotPlayed);
        assert!(scores.eq(attempt.marks().iter().map(|&mark| Score::Unverified(mark))), "{record}");
        assert_eq!(marks.percent, attempt.compute_total(&activity, 100));
        marked_attempt_count += usize::from(!attempt.marks().is_empty());
    }
    assert!(marked_attempt_count >= 3);
}

#[test]
fn impossible_log_earns_nothing() {
    let winning_log = "_2,_1,_5,_1,_5,_1,_5";
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open_rounds(
        &["race?challenge=1&red=perfect&seed=a"],
        Launch::Standalone,
        &device,
    );
    tab.play_cards(&[1]);
    assert_eq!(tab.runner.attempt().game().log, "_1,_1");
    assert_eq!(compute_score(RACE, "_1,_1"), Score::Unfinished);
    // From 1, a perfect Red takes the stone at 2.
    assert_eq!(
        compute_score(RACE, "_1,_2,_5,_1,_5,_1,_5"),
        Score::Invalid(LogViolation::ComputerMove)
    );
    assert_eq!(
        compute_score(RACE, &format!("_1,_1,_B0,{winning_log}")),
        Score::Invalid(LogViolation::IllegalEntry)
    );
    for (link, log) in [
        (RACE, "_6"),
        (RACE, "_T1_2_8_14"),
        (RACE, "_1,_1,_T1_2_8_14"),
        (NUMBERS, "_T1"),
        (RACE, "_1,_1,_red"),
        ("guess?from=1&to=10", "_11"),
        (NUMBERS, "_M632"),
        (NUMBERS, "_t"),
        (NUMBERS, "_z,_M100×6+25+7"),
        (NUMBERS, "_M100×6+25+7,nonsense"),
        (CONUNDRUM, "_x,_Wsoultnecs"),
        (NUMBERS, &"_H,".repeat(3001)),
    ] {
        assert_eq!(
            compute_score(link, log),
            Score::Invalid(LogViolation::IllegalEntry),
            "{link} {log:.40}"
        );
    }
}

#[test]
fn plans_tested_after_a_marked_race_do_not_change_its_mark() {
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open_rounds(
        &["race?cards=1-13&target=100&red=perfect"],
        Launch::Standalone,
        &device,
    );
    tab.play_cards(&[1; 20]);
    tab.handle_input(UiInput::ShowPanel(Panel::Verdict));
    tab.submit_as("A");
    let mut submission = tab.runner.create_submission();
    let SubmittedRound::Played { log, .. } = &mut submission.rounds[0] else { panic!() };
    assert!(log.ends_with("_T1"));
    *log += &",_T1_2_16_30_44_58_72_86".repeat(2900);
    let expected = Score::Verified(tab.runner.attempt().marks()[0]);
    assert_eq!(compute_scores(submission.encode().unwrap().as_str()), [expected]);
}

#[test]
fn undo_after_the_end_of_a_marked_round_is_ignored() {
    let device = FakeDevice::new();
    let mut tab =
        ActivityTab::open_rounds(&["guess?guesser=computer"], Launch::Standalone, &device);
    tab.handle_input(Reply::Higher);
    assert_eq!(tab.handle_input(Input::Undo), [SessionEvent::Rewound]);
    tab.handle_input(Reply::Correct);
    assert_eq!(
        [tab.handle_input(Input::Undo), tab.handle_input(Input::Action(Action::RewindTo(0)))],
        [[], []]
    );

    let (mut submission, marker) =
        (tab.runner.create_submission(), Marker::new(tab.runner.activity().clone()));
    let SubmittedRound::Played { log, .. } = &mut submission.rounds[0] else { panic!() };
    *log += ",_B0,_H";
    let replay = marker.create_replay(&submission, 0, None).unwrap();
    assert_eq!(replay.end().log(), tab.get_session().log());
    assert_eq!(replay.mark(), Some(tab.runner.attempt().marks()[0]));
}

#[test]
fn submitted_seed_cannot_override_the_links_seed() {
    let is_solved = |log: &str| compute_score("guess?from=1&to=3&seed=5b", log).mark().is_some();
    let secret = (1..=3).find(|guess| is_solved(&format!("_{guess}"))).unwrap();
    for seed in 'a'..='j' {
        assert!((1..=3).all(|guess| is_solved(&format!("={seed},_{guess}")) == (guess == secret)));
    }
}

#[test]
fn times_rounded_to_seconds_retain_their_total() {
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open_rounds(
        &["guess?from=1&to=1000&host=devious&range=hide"],
        Launch::Standalone,
        &device,
    );
    let mut session = tab.get_session();
    for _ in 0..10 {
        device.advance_time(1400);
        tab.runner.handle_input(&mut session, UiInput::SetText("5".into()).into(), &device);
        tab.runner.handle_input(&mut session, Input::Submit, &device);
    }
    assert_eq!(compute_marks(&tab.submit_as("A")).rounds[0].think_seconds, 14);
}

#[test]
fn name_is_normalized_and_persists_until_the_next_student() {
    assert_eq!(normalize_name("\u{feff} 王\u{a0}\t小明\u{202e}\n"), Ok("王 小明".into()));
    assert_eq!(normalize_name(" \u{200b}"), Err(NameError::Empty));
    assert_eq!(normalize_name(&"é".repeat(41)), Err(NameError::TooLong));
    let (device, longest) = (FakeDevice::new(), "🎯".repeat(40));
    assert_eq!(
        decode_submission(&ActivityTab::open(Launch::Standalone, &device).submit_as(&longest)).name,
        longest
    );
    let mut tab = ActivityTab::open(Launch::Standalone, &device);
    assert_eq!(tab.runner.create_submission().name, longest);
    tab.runner.start_as_new_student(&device);
    assert_eq!(tab.runner.create_submission().name, "");
}

#[test]
fn setting_the_name_in_a_stale_tab_loses_no_marks() {
    let device = FakeDevice::new();
    let mut stale_tab = ActivityTab::open(Launch::Standalone, &device);
    ActivityTab::open(Launch::Standalone, &device).submit_text(METHOD);
    stale_tab.runner.set_student_name("A", &device).unwrap();
    assert_eq!(ActivityTab::open(Launch::Standalone, &device).get_percents(), [100]);
}

#[test]
fn oversized_submission_drops_its_longest_log() {
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open_rounds(&[NUMBERS, NUMBERS], Launch::Standalone, &device);
    for _ in 0..2 {
        tab.submit_text(METHOD);
        tab.advance_round();
    }
    tab.submit_as("A");
    let (mut submission, marks) = (tab.runner.create_submission(), tab.runner.attempt().marks());
    submission.rounds[1] = SubmittedRound::Played { seed: "a".into(), log: "_H,".repeat(70_000) };
    assert_eq!(submission.encode(), None);
    let fitted = submission.encode_within_limit(marks).unwrap();
    assert_eq!(
        compute_scores(fitted.as_str()),
        [Score::Verified(marks[0]), Score::Unverified(marks[1])]
    );
}

fn describe_envelope(text: &str) -> String {
    match Envelope::parse(text).unwrap().decode().unwrap() {
        Payload::Game(game) => {
            let replay =
                Replay::from_shared_game(&game, FakeDevice::new().get_dictionary()).unwrap();
            format!("{} | {} | {}", game.link, game.log, replay.end().format_moves())
        }
        Payload::Submission(submission) => {
            let marks = compute_marks(text);
            let format_round = |round: &RoundMarks| {
                let kind = if matches!(round.score, Score::Unverified(_)) { " alone" } else { "" };
                let percent =
                    round.score.percent().map_or("-".into(), |percent| percent.to_string());
                format!("{percent}{kind} {}h {}s", round.hint_count, round.think_seconds)
            };
            let rounds: Vec<String> = marks.rounds.iter().map(format_round).collect();
            format!(
                "{} | {} | {} | {}% | {}",
                submission.name,
                submission.date,
                submission.title,
                marks.percent,
                rounds.join(", ")
            )
        }
    }
}

#[test]
fn frozen_envelopes_retain_their_meaning() {
    let frozen = include_str!("../../../formats/tests/frozen/work.txt");
    let lines: Vec<&str> =
        frozen.lines().filter(|line| !line.is_empty() && !line.starts_with("//")).collect();
    assert!(lines.len() >= 16);
    for pair in lines.chunks(2) {
        assert_eq!(describe_envelope(pair[0]), pair[1].trim());
    }
}

#[test]
fn invariants_hold_for_spliced_envelopes() {
    let samples: Vec<Vec<char>> =
        include_str!("samples/work.txt").lines().map(|line| line.chars().collect()).collect();
    let (mut rng, mut replayed_count) = (SeededRng::new("laws", "work"), 0);
    for _ in 0..1000 {
        let mut text = rng.pick(&samples).unwrap().clone();
        let source = rng.pick(&samples).unwrap();
        let mut choose_span = |length: usize| {
            let start = rng.below(length as u32 + 1) as usize;
            start..length.min(start + [0, 1, 2, 4, 12][rng.below(5) as usize])
        };
        text.splice(choose_span(text.len()), source[choose_span(source.len())].iter().copied());
        replayed_count += usize::from(check_invariants(&text.iter().collect::<String>()));
    }
    assert!((100..900).contains(&replayed_count), "{replayed_count} replayed");
}
