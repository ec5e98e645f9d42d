//! Two sessions, one for each seat, that exchange commands as text.

use on_target_engine::Colour::{self, Blue, Red};
use on_target_engine::SeededRng;
use on_target_engine::countdown::Move;
use on_target_formats::games::race::RaceMove;
use on_target_formats::save::{Action, Panel, SavedGame, decode_record, encode_record};
use on_target_session::games::countdown::Countdown;
use on_target_session::{
    Command, CommandError, Device, Input, InputContext, MoveError, ParseUpdateError, Purpose,
    Session, Timer, TimerAction, UiInput, Update,
};
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{
    CONUNDRUM, NUMBERS, assert_same_position, choose_next_input, parse_link,
};
use on_target_test_support::simulation::{Strategies, start_session};

use crate::logs::{GAMES, choose_random_input};

const TWO_PERSON_RACE: &str = "race?red=human";

fn open_seats(route: &str, seed: &str) -> [Session; 2] {
    Colour::BOTH.map(|seat| {
        let mut session = start_session(&parse_link(route), seed);
        session.set_local_seat(seat);
        session
    })
}

fn resume_seat(session: &Session, seat: Colour, context: InputContext) -> Session {
    let record = encode_record(&session.to_saved_game().to_fields());
    let saved = SavedGame::parse(&decode_record(&record).unwrap()).unwrap();
    let mut resumed = session.factory().resume(Purpose::Practice, &saved, context).unwrap();
    resumed.set_local_seat(seat);
    resumed
}

/// Gives `input` to one session, delivers its updates to the other as text, and returns them.
fn send_input(
    sessions: &mut [Session; 2],
    sender_index: usize,
    input: Input,
    context: InputContext,
) -> Vec<Update> {
    sessions[sender_index].handle_input(input, context);
    let updates = sessions[sender_index].take_updates();
    let receiver = &mut sessions[1 - sender_index];
    for update in &updates {
        let received: Update = update.to_string().parse().unwrap();
        if let Err(error) = receiver.apply_update(&received, context) {
            panic!("{update}: {error} in {receiver:?}");
        }
    }
    updates
}

fn create_card_command(seat: Colour, sequence: u32, card: u8) -> Command {
    Command { seat, sequence, think_tenths: 12, action: Action::from_move(&RaceMove::Card(card)) }
}

/// In a match Blue plays to win, since a tie would add tie-break rounds without end.
fn choose_finishing_input(session: &Session, seat: Colour, device: &FakeDevice) -> Input {
    let input = choose_next_input(session, device);
    match session.game::<Countdown>().filter(|_| seat == Blue && input == Move::Pass.into()) {
        Some(game) if game.may_buzz(Blue) => Move::Buzz(Blue).into(),
        Some(game) if game.may_answer() => {
            game.choose_best_move(&mut SeededRng::new("", "")).into()
        }
        _ => input,
    }
}

fn play_on_two_devices(route: &str, seed: &str) {
    let (device, mut rng) = (FakeDevice::new(), SeededRng::new(seed, route));
    device.time_ms.set(0);
    let (mut sessions, mut history) = (open_seats(route, seed), Vec::new());
    for iteration in 0..1000 {
        device.advance_time(rng.below(2500).into());
        let (index, context) = (rng.below(2) as usize, device.get_input_context());
        let is_random = iteration < 150 && rng.chance(85);
        if !is_random {
            // Random inputs may have left the game hidden or paused.
            for input in [UiInput::SetCovered(false), UiInput::ShowPanel(Panel::Game)] {
                history.extend(send_input(&mut sessions, index, input.into(), context));
            }
        }
        let input = if is_random {
            choose_random_input(&mut rng)
        } else {
            choose_finishing_input(&sessions[index], Colour::BOTH[index], &device)
        };
        history.extend(send_input(&mut sessions, index, input, context));
        if rng.chance(10) {
            sessions[index] = resume_seat(&sessions[index], Colour::BOTH[index], context);
        }
        for duplicate in history.last().into_iter().chain(rng.pick(&history)) {
            for session in &mut sessions {
                assert_eq!(session.apply_update(duplicate, context), Ok(Vec::new()), "{route}");
            }
        }
        let [blue, red] = &sessions;
        assert_eq!((blue.log(), blue.state()), (red.log(), red.state()), "{route}");
        assert_eq!(blue.log().len(), history.len(), "{route}");
        assert_same_position(blue, red);
        if !is_random && iteration >= 150 && blue.is_over() {
            return;
        }
    }
    panic!("{route} did not end: {:?}", sessions[0]);
}

#[test]
fn two_sessions_exchanging_duplicated_commands_end_with_equal_logs() {
    for route in GAMES {
        ["a", "b", "c"].iter().for_each(|seed| play_on_two_devices(route, seed));
    }
}

#[test]
fn command_from_wrong_seat_is_rejected() {
    for route in [TWO_PERSON_RACE, "race", "race?first=red", "guess"] {
        let mut session = start_session(&parse_link(route), "a");
        let result = session.apply_command(create_card_command(Red, 0, 2), InputContext::default());
        assert_eq!(
            (result, session.log()),
            (Err(CommandError::WrongSeat(Red)), &[][..]),
            "{route}"
        );
    }
}

#[test]
fn local_input_for_remote_seat_is_ignored() {
    let [_, mut red] = open_seats(TWO_PERSON_RACE, "a");
    for input in [RaceMove::Card(2).into(), Input::from_seat(Blue, RaceMove::Card(2)), Input::Hint]
    {
        assert_eq!(red.handle_input(input, InputContext::default()), []);
    }
    assert!(red.log().is_empty() && red.take_updates().is_empty());
}

#[test]
fn buzz_for_other_seat_is_rejected() {
    let device = FakeDevice::new();
    let (mut sessions, context) =
        (open_seats(&format!("{CONUNDRUM}&opponent=human"), "a"), device.get_input_context());
    send_input(&mut sessions, 0, Timer::Move.into(), context);
    let buzz = Command {
        seat: Blue,
        sequence: 1,
        think_tenths: 0,
        action: Action::from_move(&Move::Buzz(Red)),
    };
    assert_eq!(sessions[1].apply_command(buzz, context), Err(CommandError::WrongSeat(Blue)));
    assert_eq!(send_input(&mut sessions, 1, Move::Buzz(Red).into(), context).len(), 1);
}

#[test]
fn resumed_session_ignores_duplicate_and_rejects_gap_and_conflict() {
    let ([_, mut red], context) = (open_seats(TWO_PERSON_RACE, "a"), InputContext::default());
    assert_eq!(red.apply_command(create_card_command(Blue, 0, 2), context).unwrap().len(), 1);
    let mut red = resume_seat(&red, Red, context);
    for (command, expected) in [
        (create_card_command(Blue, 0, 2), Ok(Vec::new())),
        (create_card_command(Blue, 0, 3), Err(CommandError::Conflict(0))),
        (create_card_command(Red, 2, 1), Err(CommandError::SequenceGap { expected: 1, actual: 2 })),
        (create_card_command(Red, 1, 9), Err(MoveError::NotAllowed.into())),
    ] {
        assert_eq!(red.apply_command(command, context), expected);
        assert_eq!((red.to_saved_game().log.as_str(), red.get_next_sequence()), ("12_2", 1));
    }
}

#[test]
fn ui_input_is_not_sent_and_submit_sends_one_command() {
    let (mut sessions, context) =
        (open_seats(&format!("{NUMBERS}&opponent=human"), "a"), InputContext::default());
    for input in [UiInput::SetText("100 x 6".into()), UiInput::CloseHint, UiInput::SetCovered(true)]
    {
        assert_eq!(send_input(&mut sessions, 0, input.into(), context), []);
    }
    assert!(sessions[1].ui().text.is_empty() && !sessions[1].ui().is_covered);
    let action = Action::Move("M100×6".into());
    let expected = Update::Command(Command { seat: Blue, sequence: 0, think_tenths: 0, action });
    assert_eq!(send_input(&mut sessions, 0, Input::Submit, context), [expected]);
}

#[test]
fn open_panel_on_receiver_does_not_block_command() {
    let (mut sessions, context) = (open_seats(TWO_PERSON_RACE, "a"), InputContext::default());
    send_input(&mut sessions, 1, UiInput::ShowPanel(Panel::Plan).into(), context);
    send_input(&mut sessions, 0, RaceMove::Card(2).into(), context);
    assert_eq!(sessions[1].format_moves(), "blue,2");
}

#[test]
fn timer_runs_on_one_device_and_is_not_a_seat_command() {
    let (mut sessions, context) = (open_seats("race?first=red", "a"), InputContext::default());
    assert!(
        sessions[0].get_next_timer(None).is_some() && sessions[1].get_next_timer(None).is_none()
    );
    assert!(matches!(
        send_input(&mut sessions, 0, Timer::Move.into(), context)[..],
        [Update::Timer(_)]
    ));
}

#[test]
fn timer_action_that_is_not_due_is_rejected() {
    for (route, token) in [(TWO_PERSON_RACE, "2"), (NUMBERS, "t"), ("guess", "5")] {
        let update = Update::Timer(TimerAction {
            sequence: 0,
            think_tenths: 0,
            action: Action::Move(token.into()),
        });
        let result =
            start_session(&parse_link(route), "a").apply_update(&update, InputContext::default());
        assert_eq!(result, Err(MoveError::NotAllowed.into()), "{route}");
    }
}

#[test]
fn action_that_would_corrupt_log_is_rejected() {
    for action in
        [Action::Hint("1,_z".into()), Action::Rejected("x".repeat(61)), Action::Move("p,_z".into())]
    {
        let command = Command { seat: Blue, sequence: 0, think_tenths: 0, action };
        let result = start_session(&parse_link(NUMBERS), "a")
            .apply_command(command, InputContext::default());
        assert_eq!(result, Err(MoveError::NotAllowed.into()));
    }
}

#[test]
fn two_sessions_compact_oversized_log_identically() {
    let (device, mut sessions) = (FakeDevice::new(), open_seats("race?red=human&clock=30", "a"));
    for _ in 0..1600 {
        for input in [RaceMove::Card(1).into(), Input::Undo] {
            device.advance_time(170);
            send_input(&mut sessions, 0, input, device.get_input_context());
        }
    }
    assert!(sessions[0].log().len() < 300);
    assert_eq!(sessions[0].log(), sessions[1].log());
}

#[test]
fn update_text_round_trips_every_action() {
    let texts = ["", " ", "R5", "a,b%c_&=+", "数学\n×"].map(String::from);
    let actions = texts.iter().flat_map(|text| {
        [Action::Move, Action::Rejected, Action::Hint].map(|create| create(text.clone()))
    });
    for action in actions.chain([Action::RewindTo(usize::MAX), Action::Pause, Action::Resume]) {
        let (sequence, think_tenths) = (u32::MAX, 0);
        let commands = Colour::BOTH.map(|seat| {
            Update::Command(Command { seat, sequence, think_tenths, action: action.clone() })
        });
        for update in commands.into_iter().chain([Update::Timer(TimerAction {
            sequence,
            think_tenths,
            action,
        })]) {
            assert!(update.to_string().is_ascii());
            assert_eq!(update.to_string().parse(), Ok(update));
        }
    }
}

#[test]
fn malformed_update_text_reports_field() {
    for (text, field) in [
        ("", "source"),
        ("source=blue&sequence=0&think=0&action=jump", "action"),
        ("source=blue&sequence=-1&think=0&action=pause", "sequence"),
        ("source=red&sequence=0&think=0&action=rewind&value=x", "value"),
    ] {
        assert_eq!(text.parse::<Update>(), Err(ParseUpdateError(field)));
    }
}
