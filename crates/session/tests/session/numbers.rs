//! Hints that follow a student's working, and bracket slips.

use on_target_engine::Colour;
use on_target_engine::countdown::Move;
use on_target_engine::numbers::{self, Hint, Key, Operation};
use on_target_session::games::countdown::{
    Countdown, CountdownError, CountdownHint, CountdownInput,
};
use on_target_session::{Device, HintOffer, Input, Session, SessionEvent, UiInput};
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{NUMBERS, Tab};

pub const CLASSIC: &str = "numbers?tiles=50,5,7,1&target=384";
pub const MODES: [&str; 3] = ["", "&answer=expression", "&answer=brackets"];

fn create_step_input(first: usize, operation: Operation, second: usize) -> Input {
    Input::from(Move::Step(numbers::Move { first, operation, second }))
}

fn get_open_hint(session: &Session) -> Option<Hint> {
    let stage = usize::from(session.get_hint_stage()).checked_sub(1)?;
    if let CountdownHint::Numbers(advice, _) = session.game::<Countdown>()?.list_hints(None)[stage]
    {
        Some(advice.hint)
    } else {
        None
    }
}

pub fn is_slip(events: &[SessionEvent]) -> bool {
    matches!(events, [SessionEvent::Rejected(error)]
        if matches!(error.downcast_ref(), Some(CountdownError::Brackets(slip)) if slip.makes == Some(84)))
}

fn get_points(session: &Session) -> u32 {
    session.game::<Countdown>().unwrap().round().points(Colour::Blue)
}

#[test]
fn typed_method_continues_tapped_steps_and_survives_reload() {
    let device = FakeDevice::new();
    let mut tab = Tab::open(NUMBERS, &device);
    tab.handle_input(create_step_input(0, Operation::Multiply, 2));
    tab.submit_text("600+25+7");
    tab.reload();
    assert_eq!(get_points(&tab.session), 10);
}

#[test]
fn hint_uses_typed_working_and_survives_reload() {
    let device = FakeDevice::new();
    let mut tab = Tab::open(NUMBERS, &device);
    (0..3).for_each(|_| _ = tab.handle_input(Input::Hint));
    assert_eq!(tab.session.get_hint_offer(device.get_dictionary()), HintOffer::Unavailable);
    tab.handle_input(UiInput::SetText("100 x 6 +".into()));
    (0..3).for_each(|_| _ = tab.handle_input(Input::Hint));
    tab.reload();
    let Some(Hint::Reachable { step, .. }) = get_open_hint(&tab.session) else { panic!() };
    assert_eq!((step.to_string().as_str(), tab.session.hints().taken), ("600 + 25 = 625", 6));
}

#[test]
fn undo_hint_stays_open_until_step_is_undone() {
    let device = FakeDevice::new();
    let mut tab = Tab::open(NUMBERS, &device);
    for next in [
        create_step_input(0, Operation::Multiply, 2),
        create_step_input(1, Operation::Multiply, 3),
        create_step_input(4, Operation::Add, 5),
        Input::Hint,
        Input::Hint,
        Input::Undo,
    ] {
        tab.handle_input(next);
    }
    tab.reload();
    assert!(matches!(get_open_hint(&tab.session), Some(Hint::Lost { index: 1, .. })));
    assert_eq!(tab.session.get_hint_stage(), 2);
    tab.handle_input(Input::Undo);
    assert_eq!((get_open_hint(&tab.session), tab.session.hints().taken), (None, 2));
}

#[test]
fn practice_bracket_slip_is_correctable_until_repeated() {
    let device = FakeDevice::new();
    let mut tab = Tab::open(CLASSIC, &device);
    assert!(is_slip(&tab.submit_text("50+5*7-1")));
    tab.submit_text("50+5*(7-1)");
    assert!(is_slip(&tab.submit_text("50+5*7-1")) && !tab.session.is_over());
    tab.handle_input(Input::Submit);
    assert!(tab.session.is_over());
}

#[test]
fn keys_and_bracket_pairs_edit_text_when_steps_are_disabled() {
    let device = FakeDevice::new();
    let [plus, times, minus] =
        [Operation::Add, Operation::Multiply, Operation::Subtract].map(Key::Sign);
    let keys =
        [Key::Tile(0), plus, Key::Tile(1), Key::Close, times, Key::Tile(2), minus, Key::Tile(3)];
    for (mode, inputs) in [
        (MODES[1], keys.map(CountdownInput::PressKey).to_vec()),
        (MODES[2], vec![CountdownInput::ToggleBrackets((0, 1))]),
    ] {
        let mut tab = Tab::open(&format!("{CLASSIC}{mode}"), &device);
        assert_eq!(tab.handle_input(create_step_input(0, Operation::Add, 1)), []);
        inputs
            .into_iter()
            .for_each(|input| assert_eq!(tab.handle_input(input), [SessionEvent::TextEdited]));
        tab.reload();
        assert_eq!(tab.session.ui().text, "(50 + 5) × 7 − 1");
        tab.handle_input(Input::Submit);
        assert_eq!(get_points(&tab.session), 10);
    }
}

#[test]
fn junior_miss_scores_only_if_near_and_calculated() {
    let scored = ["3+9", "9+4", "9+4-3", "3+4", "10"].map(|answer| {
        let device = FakeDevice::new();
        let mut tab = Tab::open("numbers?junior=20&tiles=3,4,9,10&target=12", &device);
        tab.submit_text(answer);
        get_points(&tab.session)
    });
    assert_eq!(scored, [10, 7, 5, 0, 0]);
}
