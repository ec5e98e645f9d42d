//! Games shared with their logs, and what a replay reports about them.

use on_target_classroom::results::Marker;
use on_target_engine::Colour;
use on_target_engine::countdown::Refusal;
use on_target_engine::numbers::{MethodRefusal, StepFault};
use on_target_formats::envelope::{Payload, SharedGame, SubmittedRound};
use on_target_formats::save::Panel;
use on_target_lms::Launch;
use on_target_session::games::countdown::{
    Countdown, CountdownBetterAnswer, CountdownError, UnreachableGoal,
};
use on_target_session::games::guess::Guess;
use on_target_session::games::race::{Race, RaceBetterAnswer, RaceEvent};
use on_target_session::replay::{Replay, ReplayEvent};
use on_target_session::{Arrival, Device, FreePlay, Input, dispatch_game};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{
    CONUNDRUM, METHOD, NUMBERS, Tab, assert_same_position, parse_link,
};

fn share_game(tab: &Tab) -> SharedGame {
    let Ok(Payload::Game(game)) = tab.session.to_shared_game().encode().unwrap().decode() else {
        panic!()
    };
    game
}

fn create_replay(route: &str, log: &str) -> Replay {
    Replay::from_shared_game(
        &SharedGame::new(&parse_link(route), "a", log),
        FakeDevice::new().get_dictionary(),
    )
    .unwrap()
}

#[test]
fn every_game_replays_to_the_same_position() {
    let games = [
        "race",
        "race?red=human",
        "guess",
        "guess?guesser=computer",
        "numbers",
        "letters",
        "conundrum",
        "match?opponent=hard",
    ];
    for route in games {
        let device = FakeDevice::new();
        let mut tab = Tab::open(route, &device);
        tab.play_to_end();
        let replay = Replay::from_shared_game(&share_game(&tab), device.get_dictionary()).unwrap();
        assert_eq!(replay.violation(), None, "{route}");
        assert_same_position(replay.end(), &tab.session);
        assert!(!replay.get_session_at(0, device.get_dictionary()).is_over());
    }
}

#[test]
fn replayed_proof_opens_at_its_verdict() {
    let replay = create_replay("race?challenge=1", "_T1_2_8,_T1_2_8_14");
    let is_proved = |step: usize| {
        let Some(RaceEvent::PlanTested(plan)) = replay.steps()[step].event.downcast_ref() else {
            panic!()
        };
        replay.end().game::<Race>().unwrap().is_winning_plan(plan)
    };
    assert_eq!((is_proved(0), is_proved(1)), (false, true));
    let ui = replay.get_session_at(2, None).to_saved_game().ui;
    assert_eq!((ui.panel, ui.selection), (Panel::Verdict, vec![2, 8, 14]));
}

#[test]
fn continued_shared_game_has_its_own_record_and_earns_nothing() {
    let device = FakeDevice::new();
    let mut original = Tab::open("race?challenge=first-steps&red=human&seed=a", &device);
    original.play_cards(&[1]);
    let game = SharedGame::new(original.session.link(), "a", "_2,_2,_2,_2");
    let open = |arrival| {
        let (free_play, session) = FreePlay::open_shared_game(&game, 2, arrival, &device).unwrap();
        Tab { device: &device, free_play, session }
    };
    let mut continued = open(Arrival::Navigated);
    assert_eq!(continued.format_moves(), "blue,2,2");
    continued.play_to_end();
    assert_eq!(open(Arrival::Restored).format_moves(), continued.format_moves());
    assert_eq!(open(Arrival::Navigated).format_moves(), "blue,2,2");
    original.reload();
    assert_eq!(original.format_moves(), "blue,1");
    assert!(
        device.list_keys().iter().all(|key| key.starts_with("game/")),
        "{:?}",
        device.list_keys()
    );
}

#[test]
fn rejected_entry_is_validated_again_and_blocked_text_is_hidden() {
    let replay = create_replay(NUMBERS, "40_R7/3,_RS4s0,_Rshit");
    let get_rejection = |step: usize| match &replay.steps()[step].event {
        ReplayEvent::Rejected { text, error: Some(error) }
            if let Some(&CountdownError::Move(refusal)) = error.downcast_ref() =>
        {
            (text.as_str(), refusal)
        }
        other => panic!("{other:?}"),
    };
    assert!(
        matches!(get_rejection(0), ("7/3", Refusal::Method(MethodRefusal::Step(step))) if step.fault == StepFault::NotWhole)
    );
    assert!(matches!(get_rejection(1), ("", Refusal::Step(_))));
    assert_eq!(
        (get_rejection(2).0, replay.count_rejections(), replay.get_total_seconds()),
        ("", 3, 4)
    );
}

#[test]
fn replay_finds_the_mistake_and_a_better_answer() {
    let device = FakeDevice::new();
    let race = create_replay("race?challenge=1&red=human", "_2,_3,_1,_2,_1,_5,_1,_5");
    let Some(RaceBetterAnswer::Card(slip)) = race.find_better_answer::<Race>(None) else {
        panic!()
    };
    assert_eq!((slip.played.from, slip.played.to, slip.better.to), (5, 6, 8));
    assert_eq!([2, 3].map(|steps| race.get_remark::<Race>(steps, None)), [None, Some(slip)]);
    assert_eq!(
        create_replay("race?challenge=1", "_red,_2,_1,_5,_1,_5,_1,_5")
            .find_better_answer::<Race>(None),
        Some(RaceBetterAnswer::Starter(Colour::Blue))
    );

    let guess = create_replay("guess?from=1&to=7&host=devious", "_1,_2,_3,_4,_5,_6,_7");
    let Some(halving) = guess.find_better_answer::<Guess>(None) else { panic!() };
    assert!(halving.len() <= 3 && halving[0] == 4, "{halving:?}");

    let find_method = |log| match create_replay(NUMBERS, log).find_better_answer::<Countdown>(None)
    {
        Some(CountdownBetterAnswer::Nearer(method) | CountdownBetterAnswer::Shorter(method)) => {
            Some(method.to_string())
        }
        _ => None,
    };
    assert_eq!(
        ["_M100×6", "_M100×6+25+7"].map(find_method),
        [Some("100 × 6 + 25 + 7".into()), None]
    );
    assert_eq!(
        create_replay(NUMBERS, "_S0m1,_S1m2").get_remark::<Countdown>(1, None),
        Some(UnreachableGoal(632))
    );
    let word = create_replay("letters?letters=gnitapnie", "_Wpaint")
        .find_better_answer::<Countdown>(device.get_dictionary());
    assert!(matches!(word, Some(CountdownBetterAnswer::Word(word)) if word.length() == 8));
}

#[test]
fn open_round_reveals_nothing_to_its_student() {
    for round in ["race?challenge=1&red=perfect", NUMBERS, CONUNDRUM] {
        let device = FakeDevice::new();
        let mut tab = ActivityTab::open_rounds(&[round], Launch::Standalone, &device);
        tab.play_cards(&[1]);
        tab.handle_input(Input::Hint);
        let marker = Marker::new(tab.runner.activity().clone());
        let replay = marker
            .create_replay(&tab.runner.create_submission(), 0, device.get_dictionary())
            .unwrap();
        dispatch_game!(replay.end().link(), G => {
            assert!(replay.get_remark::<G>(1, None).is_none());
            assert!(replay.find_better_answer::<G>(device.get_dictionary()).is_none());
        });
        assert_eq!(replay.to_shared_game(), None);
        assert!(!replay.may_explain());
    }
}

#[test]
fn submitted_round_is_visible_to_its_student_only_once_marked() {
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open_rounds(&[NUMBERS], Launch::Standalone, &device);
    let marker = Marker::new(tab.runner.activity().clone());
    let is_shown = |submission| marker.create_replay(&submission, 0, None).unwrap().may_explain();
    tab.handle_input(Input::Hint);
    let mut invalid = tab.runner.create_submission();
    invalid.rounds[0] = SubmittedRound::Played { seed: "a".into(), log: "_z,nonsense".into() };
    assert!(!is_shown(tab.runner.create_submission()) && !is_shown(invalid));
    tab.submit_text(METHOD);
    assert!(is_shown(tab.runner.create_submission()));
}
