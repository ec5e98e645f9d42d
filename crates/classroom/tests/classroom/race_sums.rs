//! Races in which the student answers sums, and the look for the youngest students.

use on_target_classroom::games::race::{RaceMistake, RaceObservation};
use on_target_engine::race::{Ask, Ending, Question, SumSlip};
use on_target_engine::{Colour, guess};
use on_target_formats::games::race::RaceMove;
use on_target_formats::save::SavedGame;
use on_target_lms::Launch;
use on_target_session::games::guess::Guess;
use on_target_session::games::race::{HOP_MS, Race};
use on_target_session::{Device, HintOffer, Input, Purpose, Session, Timer, games};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{Tab, choose_next_input, parse_link};
use on_target_test_support::simulation::start_session;

use crate::helpers::{find_students, get_position, mark_class};

fn get_total(tab: &Tab) -> i16 {
    get_position::<Race>(&tab.session).total()
}

#[test]
fn card_is_held_through_wrong_totals_and_reloads() {
    let device = FakeDevice::new();
    let mut tab = Tab::open("race?ask=total&start=8", &device);
    tab.play_cards(&[5]);
    let expected_question = Some(Question { ask: Ask::Total, from: 8, to: 13 });
    for wrong in ["12", "", "thirteen?", "31", "-4", "0"] {
        tab.submit_text(wrong);
        tab.play_cards(&[1]);
        tab.reload();
        assert_eq!(
            (get_position::<Race>(&tab.session).question(), get_total(&tab)),
            (expected_question, 8),
            "{wrong}"
        );
        assert_eq!(tab.session.get_next_timer(None), None, "the computer must wait");
        assert_eq!(tab.session.get_hint_offer(None), HintOffer::Unavailable);
    }
    tab.submit_text(" 13 ");
    assert_eq!((get_position::<Race>(&tab.session).question(), get_total(&tab)), (None, 13));
    assert!(matches!(tab.session.get_next_timer(None), Some((Timer::Move, _))));
}

#[test]
fn two_humans_counting_down_each_answer_before_their_card() {
    let device = FakeDevice::new();
    let mut tab = Tab::open("race?ask=left&challenge=nim-7&red=human", &device);
    for (left, card) in [(7, 2), (5, 1), (4, 2), (2, 2)] {
        tab.play_cards(&[card]);
        assert_eq!(get_total(&tab), left, "no card before the answer");
        tab.submit_text(&left.to_string());
        tab.play_cards(&[card]);
    }
    assert!(tab.session.is_over());
}

#[test]
fn sums_are_half_of_the_mark_and_each_mistake_is_reported() {
    let round = "race?ask=total&cards=1-2&target=4&red=perfect";
    // An opening 1 wins, and a 2 loses.
    let play = |first: u8, answer: &'static str| {
        move |tab: &mut ActivityTab| {
            tab.handle_input(Input::from_seat(Colour::Blue, RaceMove::Card(first)));
            tab.submit_text(answer);
            while tab.runner.attempt().marks().is_empty() {
                tab.handle_input(choose_next_input(&tab.get_session(), tab.device));
            }
        }
    };
    let plays = [play(1, "1"), play(1, "0"), play(2, "2"), play(2, "12")];
    let markbook = mark_class(&[round], &plays.each_ref().map(|play| play as _));
    let class = markbook.get_selected().unwrap();
    let marks: Vec<u32> = class
        .submissions()
        .iter()
        .map(|submission| submission.marks.as_ref().unwrap().percent)
        .collect();
    assert_eq!(marks, [100, 75, 50, 0]);
    let find_indices = |observation| find_students(&markbook, 0, observation).unwrap();
    assert_eq!(find_indices(RaceObservation::AllSumsCorrect), [0, 2]);
    assert_eq!(
        find_indices(RaceObservation::Mistake(RaceMistake::Sum(SumSlip::CountedTheStart))),
        [1]
    );
    assert_eq!(find_indices(RaceObservation::Mistake(RaceMistake::Sum(SumSlip::OutByTen))), [3]);
}

#[test]
fn stored_log_of_sums_retains_its_meaning() {
    let device = FakeDevice::new();
    let saved = SavedGame { log: "3_2,4_=3,9_=2,_5,_1,_=8".into(), ..SavedGame::new("a") };
    let session = Session::resume(
        &parse_link("race?ask=total"),
        Purpose::Practice,
        &saved,
        device.get_input_context(),
    )
    .unwrap();
    let game = get_position::<Race>(&session);
    let slips: Vec<_> =
        game.sums().iter().map(|sum| (sum.question.answer(), sum.slips.clone())).collect();
    assert_eq!((game.cards(), slips), (&[2, 5, 1][..], vec![(2, vec![3]), (8, vec![])]));
}

#[test]
fn young_look_delays_the_computer_and_offers_only_picture_hints() {
    let get_delay_and_hint_count = |text| {
        let device = FakeDevice::new();
        let mut tab = ActivityTab::open_rounds(&[text], Launch::Standalone, &device);
        (0..9).for_each(|_| _ = tab.handle_input(Input::Hint));
        tab.handle_input(RaceMove::Card(2));
        (
            tab.get_session().get_next_timer(None).map(|timer| timer.1),
            tab.get_session().hints().taken,
        )
    };
    let (delay_ms, hints) = get_delay_and_hint_count("race");
    assert_eq!(
        get_delay_and_hint_count("race?look=young"),
        (delay_ms.map(|delay_ms| delay_ms + 2 * HOP_MS), hints - 1)
    );
    assert_eq!(get_delay_and_hint_count("guess?look=young").1, 1);
    assert_eq!(get_delay_and_hint_count("numbers?look=young").1, 1);
}

#[test]
fn demonstration_is_short_and_ends_in_a_win() {
    for text in [
        "race?challenge=first-steps",
        "race?challenge=nim-7",
        "race?challenge=twenty-one",
        "race?target=100",
    ] {
        let game = get_position::<Race>(&start_session(&parse_link(text), "a"));
        let frames = games::race::create_demonstration(&game, Colour::Blue);
        let end = frames.last().and_then(|game| game.outcome()).unwrap();
        assert_eq!(
            (frames.len(), end.winner, end.ending),
            (4, Colour::Blue, Ending::OnTarget),
            "{text}"
        );
    }
    for text in ["guess?from=1&to=10", "guess?from=0&to=20"] {
        let game = get_position::<Guess>(&start_session(&parse_link(text), "a"));
        let frames = games::guess::create_demonstration(&game);
        let replies: Vec<_> =
            frames.last().unwrap().turns().iter().map(|turn| turn.reply).collect();
        assert_eq!(replies.len(), 3);
        assert!(
            replies.contains(&guess::Reply::Higher) && replies.contains(&guess::Reply::Lower),
            "{text}"
        );
    }
}
