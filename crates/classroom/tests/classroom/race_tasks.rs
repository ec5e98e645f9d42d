//! Openings, proofs and rules, as rounds.

use on_target_classroom::games::race::{RaceMistake, RaceObservation};
use on_target_engine::marks::Reason;
use on_target_engine::race::{Opening, Task};
use on_target_formats::games::race::TaskMove;
use on_target_formats::save::{Panel, SavedGame};
use on_target_lms::Launch;
use on_target_session::games::race::RaceTask;
use on_target_session::{Device, Input, Purpose, Session, UiInput};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{Tab, parse_link};

use crate::helpers::{find_students, get_position, mark_class};

fn test_plan(tab: &mut ActivityTab, stones: &[i16]) {
    tab.handle_input(UiInput::ShowPanel(Panel::Game));
    tab.handle_input(TaskMove::Plan { goes_first: true, stones: stones.into() });
}

fn submit_rule(tab: &mut ActivityTab, rule: &str) {
    tab.handle_input(UiInput::ShowPanel(Panel::Game));
    tab.submit_text(rule);
}

#[test]
fn each_refuted_plan_lowers_the_mark_but_a_double_tap_does_not() {
    let compute_percent = |plans: &[&[i16]]| {
        let device = FakeDevice::new();
        let mut tab = ActivityTab::open_rounds(&["race?task=prove"], Launch::Standalone, &device);
        for plan in plans {
            assert_eq!(tab.runner.attempt().marks(), []);
            test_plan(&mut tab, plan);
            tab.handle_input(Input::Submit);
        }
        tab.runner.attempt().marks()[0].percent()
    };
    assert_eq!(compute_percent(&[&[2, 8, 14]]), 100);
    assert_eq!(compute_percent(&[&[], &[14], &[14], &[2, 8, 14]]), 70);
    assert_eq!(compute_percent(&[&[14], &[8, 14], &[2, 8, 14]]), 50);
}

#[test]
fn unparsable_rule_costs_nothing_and_stays_in_the_text_box() {
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open_rounds(&["race?task=rule"], Launch::Standalone, &device);
    submit_rule(&mut tab, "x + 1");
    assert_eq!(tab.get_session().ui().text, "x + 1");
    submit_rule(&mut tab, " 1+N ");
    assert_eq!(tab.runner.attempt().marks()[0].percent(), 100);
}

#[test]
fn giving_up_ends_the_round_with_zero() {
    for round in ["race?task=rule", "race?task=prove"] {
        let device = FakeDevice::new();
        let mut tab = ActivityTab::open_rounds(&[round], Launch::Standalone, &device);
        tab.handle_input(TaskMove::GiveUp);
        submit_rule(&mut tab, "n + 1");
        let mark = tab.runner.attempt().marks()[0];
        assert_eq!((mark.percent(), mark.reason), (0, Reason::Revealed));
    }
}

#[test]
fn opening_survives_second_tap_and_reload_and_play_again_deals_new_races() {
    let device = FakeDevice::new();
    let mut tab = Tab::open("race?task=first", &device);
    let get_openings = |tab: &Tab| match get_position::<RaceTask>(&tab.session) {
        Task::First(openings) => openings,
        _ => panic!(),
    };
    tab.handle_input(TaskMove::Opening(Opening::Second));
    tab.reload();
    tab.handle_input(TaskMove::Opening(Opening::First(1)));
    (0..2).for_each(|_| _ = tab.handle_input(TaskMove::NextRace));
    assert_eq!(
        (get_openings(&tab).answers(), get_openings(&tab).place()),
        (&[Opening::Second][..], 1)
    );
    tab.play_to_end();
    let first_openings = get_openings(&tab);
    tab.play_again();
    assert_ne!(get_openings(&tab).races(), first_openings.races());
}

#[test]
fn findings_list_each_rule_and_the_mistake_in_each_plan() {
    let play = |stones: &'static [i16], rules: &'static [&str]| {
        move |tab: &mut ActivityTab| {
            [stones, &[2, 8, 14]].iter().for_each(|plan| test_plan(tab, plan));
            tab.advance_round();
            rules.iter().for_each(|rule| submit_rule(tab, rule));
        }
    };
    let plays = [
        play(&[2, 8, 14], &["n+1"]),
        play(&[5, 10, 15], &["2n", "one more than n"]),
        play(&[8, 14], &["2n"]),
    ];
    let markbook =
        mark_class(&["race?task=prove", "race?task=rule"], &plays.each_ref().map(|play| play as _));
    let find_indices =
        |round_index, observation| find_students(&markbook, round_index, observation);
    assert_eq!(
        find_indices(0, RaceObservation::Proved { is_first_attempt: false }),
        Some(vec![1, 2])
    );
    assert_eq!(
        find_indices(0, RaceObservation::Mistake(RaceMistake::NotAStone(15))),
        Some(vec![1])
    );
    assert_eq!(
        find_indices(0, RaceObservation::Mistake(RaceMistake::MissedStone(2))),
        Some(vec![2])
    );
    assert_eq!(
        find_indices(1, RaceObservation::Mistake(RaceMistake::WrongRule("2n".into()))),
        Some(vec![1, 2])
    );
    assert_eq!(
        find_indices(1, RaceObservation::CorrectRule("one more than n".into())),
        Some(vec![1])
    );
}

#[test]
fn stored_task_logs_retain_their_marks() {
    for (text, log, earned) in [
        ("race?task=first", "_f2,_n,_s,_n,_s,_n,_f3,_n,_f1", 40),
        ("race?task=prove", "_p1_8,9_H,_p1_2_8_14", 70),
        ("race?task=prove", "_p0_8,_z", 0),
        ("race?task=rule", "_g2n,_gn,_gn + 1", 50),
    ] {
        let (device, saved) =
            (FakeDevice::new(), SavedGame { log: log.into(), ..SavedGame::new("a") });
        let session =
            Session::resume(&parse_link(text), Purpose::Marked, &saved, device.get_input_context())
                .unwrap();
        assert_eq!(session.compute_mark(None).map(|mark| mark.earned), Some(earned), "{log}");
    }
}
