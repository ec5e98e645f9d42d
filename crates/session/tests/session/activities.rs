//! Sessions as the marked rounds of an activity.

use on_target_lms::Launch;
use on_target_session::erasure::erase_records;
use on_target_session::{Device, ErasureScope, Input, SessionEvent, Timer, UiInput};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{METHOD, NUMBERS};

use crate::numbers::{CLASSIC, MODES, is_slip};

#[test]
fn bracket_slip_corrected_once_earns_full_marks_in_every_mode() {
    for (mode, slip) in
        MODES.into_iter().flat_map(|mode| [(mode, "50+5*7-1"), (mode, "50+5*7-1=384")])
    {
        let get_marks_after = |second: &str| {
            let (device, round) = (FakeDevice::new(), format!("{CLASSIC}{mode}"));
            let mut tab = ActivityTab::open_rounds(&[&round], Launch::Standalone, &device);
            tab.handle_input(Input::Ui(UiInput::SetText(slip.into())));
            assert!(is_slip(&tab.handle_input(Input::Submit)), "{mode} {slip}");
            let mut tab = ActivityTab::open_rounds(&[&round], Launch::Standalone, &device);
            tab.submit_text(second);
            tab.advance_round();
            tab.get_percents()
        };
        assert_eq!(
            ["(50+5)*7-1", "50+5*7-1", "50+5*7-1=384"].map(get_marks_after),
            [[100], [0], [0]],
            "{mode} {slip}"
        );
    }
}

#[test]
fn erasure_leaves_no_record_while_timed_activity_is_open() {
    let device = FakeDevice::new();
    let mut tab =
        ActivityTab::open_rounds(&[&format!("{NUMBERS}&clock=30")], Launch::Standalone, &device);
    tab.handle_input(Input::Hint);
    erase_records(ErasureScope::Progress, &device);
    assert_eq!(tab.handle_input(Input::Timer(Timer::Clock)), [SessionEvent::Reopen]);
    let mut session = tab.get_session();
    for _ in 0..40 {
        device.advance_time(1000);
        tab.runner.handle_input(&mut session, Input::Timer(Timer::Clock), &device);
    }
    assert_eq!(device.list_keys(), Vec::<String>::new());
}

#[test]
fn second_tab_cannot_improve_marked_round() {
    let device = FakeDevice::new();
    let (mut one, mut other) = (
        ActivityTab::open(Launch::Standalone, &device),
        ActivityTab::open(Launch::Standalone, &device),
    );
    one.handle_input(Input::Hint);
    one.submit_text(METHOD);
    other.submit_text(METHOD);
    assert_eq!(other.get_percents(), [80]);
}
