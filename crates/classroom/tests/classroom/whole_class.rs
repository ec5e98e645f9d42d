//! Thirty students play one activity, submit it, and are marked again from their logs.

use on_target_classroom::results::{Markbook, RoundReport};
use on_target_engine::Colour;
use on_target_formats::games::race::RaceMove;
use on_target_lms::Launch;
use on_target_session::games::guess::Guess;
use on_target_session::games::race::Race;
use on_target_session::{Input, Timer};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::students::{create_student_device, import_and_mark};

const ROUNDS: [&str; 3] = [
    "race?cards=1-2&target=4&red=perfect",
    "guess?from=1&to=3&host=devious",
    "numbers?tiles=25,100,3&target=128",
];

/// Each answer to the numbers round, whether a hint precedes it, and the mark that results.
const NUMBERS_ANSWERS: [(&str, bool, u32); 5] = [
    ("25+100+3", false, 100),
    ("25+100", false, 70),
    ("100-25", false, 0),
    ("25+100+3", false, 100),
    ("25+100+3", true, 80),
];

/// Returns the submission of the student at `index`, and the expected mark of each round.
fn play_activity(index: usize) -> (String, [u32; 3]) {
    let device = create_student_device(index);
    let mut tab = ActivityTab::open_rounds(&ROUNDS, Launch::Standalone, &device);

    let wins_race = !index.is_multiple_of(3);
    tab.play_cards(&[if wins_race { 1 } else { 2 }]);
    if let Some(game) = tab.get_session().game::<Race>().map(|view| view.position()) {
        tab.handle_input(Input::from_seat(Colour::Blue, RaceMove::Card((4 - game.total()) as u8)));
        tab.handle_input(Timer::Move);
    }
    tab.advance_round();

    let halves_range = index.is_multiple_of(2);
    tab.submit_text(if halves_range { "2" } else { "1" });
    while let Some(game) = tab.get_session().game::<Guess>().map(|view| view.position())
        && !tab.get_session().has_ended()
    {
        tab.submit_text(&game.remaining().from().to_string());
    }
    tab.advance_round();

    let (answer, takes_hint, numbers_mark) = NUMBERS_ANSWERS[index % NUMBERS_ANSWERS.len()];
    if takes_hint {
        tab.handle_input(Input::Hint);
    }
    tab.submit_text("100/3");
    tab.submit_text(answer);
    tab.advance_round();

    let marks =
        [if wins_race { 100 } else { 0 }, if halves_range { 100 } else { 80 }, numbers_mark];
    (tab.submit_as(&format!("Pupil {index}")), marks)
}

#[test]
fn thirty_submissions_get_their_marks_and_the_race_is_reported_hardest() {
    let (submissions, expected_marks): (Vec<_>, Vec<_>) = (0..30).map(play_activity).unzip();
    let mut markbook = Markbook::default();
    import_and_mark(&mut markbook, &submissions.join("\n"), &FakeDevice::new());

    let class = markbook.get_selected().unwrap();
    assert_eq!(class.submissions().len(), 30);
    for (submission, expected) in class.submissions().iter().zip(expected_marks) {
        let actual = submission.marks.as_ref().unwrap();
        let marks: Vec<_> =
            actual.rounds.iter().filter_map(|round| round.score.percent()).collect();
        assert_eq!(marks, expected, "{}", submission.name);
        assert_eq!(actual.percent, (expected.iter().sum::<u32>() + 1) / 3, "{}", submission.name);
    }
    let reports = [0, 1, 2].map(|round| RoundReport::new(class, round));
    assert_eq!(RoundReport::find_hardest_round(&reports), Some(0));
    assert_eq!(reports[0].find_most_common_mistake().unwrap().submission_indices.len(), 10);
    assert!(reports[2].findings.iter().any(|finding| finding.submission_indices.len() == 30));
}
