//! What the logs show that a class did.

use on_target_classroom::games::Observation;
use on_target_classroom::games::countdown::{CountdownMistake, CountdownObservation};
use on_target_classroom::games::guess::GuessObservation;
use on_target_classroom::games::race::{
    RaceMistake, RaceObservation, compute_stones, is_stone_of_previous_round,
};
use on_target_classroom::results::{Markbook, RoundReport};
use on_target_engine::Colour;
use on_target_formats::games::race::RaceMove;
use on_target_lms::Launch;
use on_target_session::games::race::Race;
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{METHOD, NUMBERS};
use on_target_test_support::students::{create_student_device, import_and_mark};

use crate::helpers::{create_report, find_students, get_position, mark_class};

/// Each of `students` is a comma-separated list of the texts that one student submits.
fn list_findings(round: &str, students: &[&str]) -> Vec<(Observation, Vec<usize>)> {
    let plays: Vec<_> = students
        .iter()
        .map(|texts| {
            move |tab: &mut ActivityTab| texts.split(',').for_each(|text| tab.submit_text(text))
        })
        .collect();
    let plays: Vec<&dyn Fn(&mut ActivityTab)> = plays.iter().map(|play| play as _).collect();
    let report = create_report(&mark_class(&[round], &plays), 0);
    report
        .findings
        .into_iter()
        .map(|finding| (finding.observation, finding.submission_indices))
        .collect()
}

fn lose_race(tab: &mut ActivityTab) {
    tab.play_cards(&[1; 20]);
}

#[test]
fn lost_races_report_their_losing_moves() {
    // The stones are 2, 8, 14 and 20, and then 2, 11 and 20.
    let rounds = ["race?challenge=1&red=perfect", "race?cards=1-8&target=20&red=perfect&seed=a"];
    let land_on = |tab: &mut ActivityTab, totals: &[i16]| {
        for total in totals {
            let game = get_position::<Race>(&tab.get_session());
            tab.play_cards(&[(total - game.total()).clamp(1, 8) as u8]);
        }
    };
    let play_second_round = |totals: &'static [i16]| {
        move |tab: &mut ActivityTab| {
            land_on(tab, &[2, 8, 14, 20]);
            tab.advance_round();
            land_on(tab, totals);
            lose_race(tab);
        }
    };
    let goes_second = |tab: &mut ActivityTab| {
        land_on(tab, &[2, 8, 14, 20]);
        tab.advance_round();
        tab.handle_input(RaceMove::Starter(Colour::Red));
        lose_race(tab);
    };
    let markbook = mark_class(
        &rounds,
        &[
            &play_second_round(&[2, 11, 20]),
            &play_second_round(&[8]),
            &play_second_round(&[2, 14]),
            &play_second_round(&[3]),
            &goes_second,
        ],
    );
    let class = markbook.get_selected().unwrap();
    let reports = [0, 1].map(|round_index| RoundReport::new(class, round_index));
    assert_eq!(
        (
            reports[0].mean_percent,
            reports[1].mean_percent,
            RoundReport::find_hardest_round(&reports)
        ),
        (Some(100), Some(20), Some(1))
    );
    let links = &class.activity().rounds;
    assert_eq!(compute_stones(&links[1]), Some(vec![2, 11, 20]));
    let findings: Vec<_> = reports[1]
        .findings
        .iter()
        .map(|finding| (finding.observation.clone(), &finding.submission_indices[..]))
        .collect();
    let to_observation = |mistake| Observation::Race(RaceObservation::Mistake(mistake));
    assert_eq!(
        findings,
        [
            (to_observation(RaceMistake::LosingFirstMove { winning_card: 2 }), &[1, 3][..]),
            (RaceObservation::WonWithoutMistake.into(), &[0]),
            (to_observation(RaceMistake::LosingMove { total: 14, stone: 11 }), &[2]),
            (to_observation(RaceMistake::WentSecond), &[4]),
        ]
    );
    let is_previous_stone = |total| is_stone_of_previous_round(total, links, 1);
    assert_eq!([14, 13, 20].map(is_previous_stone), [true, false, false]);
    assert!(!is_stone_of_previous_round(14, links, 0));
}

#[test]
fn guesses_are_classified_by_search_strategy() {
    let students = ["50,75,88", "1,2,3,4,5", "10,20,30,40", "99,98,97", "30,50,65", "50,50,101"];
    assert_eq!(
        list_findings("guess?from=1&to=100&host=devious&seed=a", &students),
        [
            (GuessObservation::LinearSearch.into(), vec![1, 2, 3]),
            (GuessObservation::BinarySearch.into(), vec![0, 5]),
            (GuessObservation::UnsystematicSearch.into(), vec![4]),
            (GuessObservation::GuessedExcludedNumber.into(), vec![5]),
            (GuessObservation::GuessedOutsideRange.into(), vec![5]),
        ]
    );
}

#[test]
fn single_guess_is_not_an_unsystematic_search() {
    assert_eq!(
        list_findings("guess?from=1&to=100&host=devious&seed=a", &["30", "5", "30,50"]),
        [(GuessObservation::UnsystematicSearch.into(), vec![2])]
    );
}

#[test]
fn student_with_several_attempts_counts_once() {
    let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
    let attempts = [("Sam", "100*6"), ("Kim", "100*6"), ("SAM", "100*6"), ("Sam", METHOD)];
    for (index, (name, answer)) in attempts.into_iter().enumerate() {
        let student_device = create_student_device(index);
        let mut tab = ActivityTab::open_rounds(&[NUMBERS], Launch::Standalone, &student_device);
        tab.submit_text(answer);
        import_and_mark(&mut markbook, &tab.submit_as(name), &device);
    }
    let suboptimal = CountdownObservation::Mistake(CountdownMistake::SuboptimalAnswer);
    assert_eq!(create_report(&markbook, 0).student_count, 2);
    assert_eq!(find_students(&markbook, 0, suboptimal), Some(vec![0, 1]));
    assert_eq!(find_students(&markbook, 0, CountdownObservation::FoundBestAnswer), Some(vec![3]));
}

#[test]
fn distinct_mistakes_have_no_most_common() {
    let find_most_common = |students: &[&dyn Fn(&mut ActivityTab)]| {
        let report = create_report(&mark_class(&[NUMBERS], students), 0);
        report.find_most_common_mistake().map(|finding| finding.submission_indices.clone())
    };
    let [divides, subtracts] =
        ["7/3", "3-7"].map(|text| move |tab: &mut ActivityTab| tab.submit_text(text));
    assert_eq!(find_most_common(&[&divides]), Some(vec![0]));
    assert_eq!(find_most_common(&[&divides, &subtracts]), None);
    assert_eq!(find_most_common(&[&divides, &subtracts, &subtracts]), Some(vec![1, 2]));
}

#[test]
fn reordered_methods_are_equal_and_mistakes_count_once_per_student() {
    let students =
        [METHOD, "7/3,7/6,7+25+6*100", "100*6=700,(100+3)*6+7+7,100*7-25*3+6", "8+1,3-7"];
    let format_finding = |(observation, indices)| match observation {
        Observation::Countdown(CountdownObservation::Method(method)) => {
            format!("{method} {indices:?}")
        }
        Observation::Countdown(observation) => format!("{observation:?} {indices:?}"),
        observation => panic!("unexpected {observation:?}"),
    };
    assert_eq!(
        list_findings(NUMBERS, &students).into_iter().map(format_finding).collect::<Vec<_>>(),
        [
            "Technique(Adjust) [0, 1, 2]",
            "100 × 6 + 25 + 7 [0, 1]",
            "FoundBestAnswer [0, 1]",
            "100 × 7 + 6 − 25 × 3 [2]",
            "Mistake(BelowOne) [3]",
            "Mistake(NotWhole) [1]",
            "Mistake(NotATile) [3]",
            "Mistake(UsedTooOften) [2]",
            "Mistake(Arithmetic) [2]",
            "Mistake(SuboptimalAnswer) [2]",
        ]
    );
}

#[test]
fn letters_round_lists_words_and_misspellings() {
    let findings = list_findings(
        "letters?letters=gnitapnie",
        &["paiting,painting", "Paiting ,paint", "painting"],
    );
    assert!(findings.contains(&(CountdownObservation::Word("PAINTING".into()).into(), vec![0, 2])));
    assert!(findings.contains(&(
        CountdownObservation::Mistake(CountdownMistake::NotAWord("PAITING".into())).into(),
        vec![0, 1]
    )));
}
