//! Each round's answer, as it is reported to a gradebook.

use on_target_engine::countdown::Move::Reveal;
use on_target_engine::guess::Reply;
use on_target_formats::package::cmi::SUSPEND_DATA;
use on_target_lms::{Launch, Response};
use on_target_session::games::guess::Guess;
use on_target_session::games::race::Race;
use on_target_session::{Input, Session, UiInput};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::lms::Platform;
use on_target_test_support::playing::{CONUNDRUM, METHOD, NUMBERS, choose_next_input};

fn join_numbers(numbers: impl Iterator<Item = i64>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(",")
}

fn play_to_end(tab: &mut ActivityTab) -> Session {
    while !tab.get_session().is_over() {
        tab.handle_input(choose_next_input(&tab.get_session(), tab.device));
    }
    let session = tab.get_session();
    tab.advance_round();
    session
}

#[test]
fn method_is_reported_in_ascii_with_result_and_latency() {
    let device = FakeDevice::with_lms(&[]);
    let mut tab = ActivityTab::open_rounds(&[NUMBERS, NUMBERS], Launch::Scorm, &device);
    let mut session = tab.get_session();
    for input in [
        UiInput::SetText("999".into()).into(),
        Input::Submit,
        UiInput::SetText("100×6 + 25 + 9÷3".into()).into(),
    ] {
        tab.runner.handle_input(&mut session, input, &device);
    }
    device.advance_time(61_500);
    tab.runner.handle_input(&mut session, Input::Submit, &device);
    tab.advance_round();
    tab.handle_input(Reveal);
    let expected = [
        ["round-1-numbers", "fill-in", "100*6+25+9/3", "70", "0000:01:01.50"],
        ["round-2-numbers", "fill-in", "", "wrong", "0000:00:00.00"],
    ];
    assert_eq!(device.lms().list_interactions(), expected);
}

#[test]
fn played_rounds_report_own_cards_guesses_or_secret() {
    let device = FakeDevice::with_lms(&[]);
    let rounds = ["race", "guess?from=1&to=100", "guess?from=1&to=7&guesser=computer"];
    let mut tab = ActivityTab::open_rounds(&rounds, Launch::Scorm, &device);
    let race_session = play_to_end(&mut tab);
    let race = race_session.game::<Race>().unwrap().position();
    let guess_session = play_to_end(&mut tab);
    let guess = guess_session.game::<Guess>().unwrap().position();
    tab.handle_input(Reply::Higher);
    play_to_end(&mut tab);
    let expected = [
        [
            "round-1-race",
            "performance",
            &join_numbers(race.cards().iter().step_by(2).map(|&c| c.into())),
        ],
        [
            "round-2-guess",
            "performance",
            &join_numbers(guess.turns().iter().map(|turn| turn.guess)),
        ],
        ["round-3-guess", "fill-in", "6"],
    ];
    let sent = device.lms().list_interactions();
    assert_eq!(sent.iter().map(|parts| &parts[..3]).collect::<Vec<_>>(), expected);
}

#[test]
fn later_launch_neither_repeats_nor_overwrites_interactions() {
    for platform in [Platform::Moodle, Platform::OpenEdx, Platform::Kolibri] {
        let device = FakeDevice::with_platform(platform, &[]);
        ActivityTab::open(Launch::Scorm, &device).submit_text(METHOD);
        let mut tab = ActivityTab::open(Launch::Scorm, &device);
        tab.advance_round();
        tab.submit_text("countless");
        let ids: Vec<_> = device.lms().list_interactions().into_iter().map(|[id, ..]| id).collect();
        assert_eq!(ids, ["round-1-numbers", "round-2-conundrum"], "{platform:?}");
    }
}

#[test]
fn lms_that_discards_interactions_receives_them_from_index_zero() {
    let device = FakeDevice::with_lms(&[]);
    ActivityTab::open(Launch::Scorm, &device).submit_text(METHOD);
    let device = FakeDevice::with_lms(&[(SUSPEND_DATA, &device.lms().get_stored(SUSPEND_DATA))]);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.advance_round();
    tab.submit_text("countless");
    assert_eq!(device.lms().get_stored("cmi.interactions.0.id"), "round-2-conundrum");
}

#[test]
fn word_response_is_available_without_dictionary() {
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open_rounds(&[CONUNDRUM], Launch::Standalone, &device);
    tab.submit_text("countless");
    device.has_dictionary.set(false);
    assert_eq!(
        tab.runner.list_answers(&device)[0].response,
        Some(Response::Text("countless".into()))
    );
}
