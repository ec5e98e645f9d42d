//! Delivery of marks and progress to a SCORM 1.2 gradebook.

use on_target_formats::package::cmi::{SCORE, STATUS, SUSPEND_DATA};
use on_target_formats::save::RecordError;
use on_target_lms::{DeliveryStatus, HostStatus, Launch, SendTimer};
use on_target_session::{Input, Warning};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::{DAY_MS, FakeDevice};
use on_target_test_support::lms::Network;
use on_target_test_support::playing::{METHOD, NUMBERS, assert_same_position};

use crate::fixtures::RETRY_TIMER;

const MODE: &str = "cmi.core.lesson_mode";

fn get_core_values(device: &FakeDevice) -> [String; 3] {
    [SCORE, STATUS, "cmi.core.exit"].map(|element| device.lms().get_stored(element))
}

#[test]
fn mark_is_committed_immediately_and_resumes_on_another_device() {
    let device = FakeDevice::with_lms(&[]);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    assert_eq!(get_core_values(&device), ["", "incomplete", "suspend"]);
    tab.submit_text(METHOD);
    assert_eq!(get_core_values(&device), ["50", "incomplete", "suspend"]);
    tab.advance_round();
    device.advance_time(65_000);
    tab.runner.handle_page_close(&device);
    assert!(tab.runner.needs_reload());
    assert_eq!(device.lms().get_stored("cmi.core.session_time"), "0000:01:05.00");

    device.advance_time(40 * DAY_MS);
    device.storage.take();
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.submit_text("countless");
    assert_eq!(get_core_values(&device), ["100", "completed", ""]);
    assert_eq!(device.warnings.take(), []);
}

#[test]
fn move_is_committed_after_debounce() {
    let device = FakeDevice::with_lms(&[]);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.handle_input(Input::Hint);
    assert_eq!(tab.runner.get_send_timer(), Some(SendTimer { interval_ms: 1500, move_count: 1 }));
    tab.runner.send_pending(&device);
    assert_eq!(tab.runner.get_send_timer(), None);
    assert_eq!(ActivityTab::open(Launch::Scorm, &device).get_session().get_hint_stage(), 1);
}

#[test]
fn stored_score_and_passed_status_are_never_lowered() {
    for stored in ["80", "50.5"] {
        let device = FakeDevice::with_lms(&[(SCORE, stored), (STATUS, "passed")]);
        let mut tab = ActivityTab::open(Launch::Scorm, &device);
        tab.submit_text(METHOD);
        assert_eq!(get_core_values(&device), [stored, "passed", "suspend"]);
        tab.advance_round();
        tab.submit_text("countless");
        assert_eq!(get_core_values(&device), ["100", "passed", ""]);
    }
}

#[test]
fn launch_without_credit_writes_nothing() {
    for (element, value) in [(MODE, "review"), (MODE, "browse"), ("cmi.core.credit", "no-credit")] {
        let device = FakeDevice::with_lms(&[(element, value), (STATUS, "incomplete")]);
        let mut tab = ActivityTab::open(Launch::Scorm, &device);
        tab.submit_text(METHOD);
        tab.runner.handle_page_close(&device);
        let mut calls = device.lms().calls.take();
        calls.retain(|call| call != "LMSGetValue");
        assert_eq!(calls, ["LMSInitialize", "LMSFinish"]);
        assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::Review);
        assert_eq!(device.warnings.take(), [Warning::Previewing]);
    }
}

#[test]
fn failed_commit_is_retried() {
    let device = FakeDevice::with_lms(&[]);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    device.lms().network.set(Network::Failing);
    tab.submit_text(METHOD);
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::Undelivered);
    assert_eq!(tab.runner.get_send_timer(), Some(RETRY_TIMER));
    assert_eq!(device.lms().get_stored(SCORE), "");

    device.lms().network.set(Network::Up);
    tab.runner.send_pending(&device);
    assert_eq!(
        (tab.run_host_checks(), tab.runner.get_send_timer()),
        (DeliveryStatus::Delivered, None)
    );
    assert_eq!(device.lms().get_stored(SCORE), "50");
    assert_eq!(ActivityTab::open(Launch::Scorm, &device).get_percents(), [100]);
}

#[test]
fn unreadable_suspend_data_is_never_overwritten() {
    for (data, error) in [
        ("v=1&activity=b3bb1372&round=1&mar", RecordError::Corrupt),
        ("v=2&anything", RecordError::UnsupportedVersion),
    ] {
        let device = FakeDevice::with_lms(&[(SUSPEND_DATA, data)]);
        let mut tab = ActivityTab::open(Launch::Scorm, &device);
        tab.submit_text(METHOD);
        tab.runner.handle_page_close(&device);
        assert_eq!(
            [SUSPEND_DATA, SCORE].map(|element| device.lms().get_stored(element)),
            [data, "50"]
        );
        assert_eq!(device.warnings.take(), [Warning::UnreadableRecord(error, SUSPEND_DATA.into())]);
    }
}

#[test]
fn suspend_data_stays_within_4096_characters_and_loses_no_mark() {
    let device = FakeDevice::with_lms(&[]);
    let rounds = [NUMBERS; 30];
    let mut tab = ActivityTab::open_rounds(&rounds, Launch::Scorm, &device);
    for round in 0..30 {
        for _ in 0..if round == 29 { 20 } else { 1 } {
            tab.submit_text(&"÷".repeat(60));
        }
        tab.submit_text(METHOD);
        let data = device.lms().get_stored(SUSPEND_DATA);
        assert!(data.is_ascii() && data.len() <= 4096);
        assert_eq!(tab.run_host_checks(), DeliveryStatus::Delivered);
        let reopened = ActivityTab::open_rounds(&rounds, Launch::Scorm, &device);
        assert_eq!(reopened.get_percents(), vec![100; round + 1]);
        assert_same_position(&reopened.get_session(), &tab.get_session());
        tab.advance_round();
    }
    assert!(tab.runner.attempt().to_fields().to_string().len() > 3 * 4096);
}

#[test]
fn package_without_lms_warns_and_stores_progress_on_device() {
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.submit_text(METHOD);
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::NoGradebook);
    assert_eq!(device.warnings.take(), [Warning::NoGradebook]);
    assert_eq!(ActivityTab::open(Launch::Scorm, &device).get_percents(), [100]);
}

#[test]
fn mark_is_sending_until_every_host_check_succeeds() {
    let device = FakeDevice::with_lms(&[]);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.run_host_checks();
    tab.handle_input(Input::Hint);
    tab.runner.send_pending(&device);
    assert_eq!(tab.runner.take_host_check(), None, "a move needs no host check");

    tab.submit_text(METHOD);
    let first = tab.runner.take_host_check().unwrap();
    tab.advance_round();
    tab.submit_text("countless");
    assert_eq!(
        tab.run_host_checks(),
        DeliveryStatus::Sending,
        "the first mark is still unconfirmed"
    );
    tab.runner.handle_host_status(first, HostStatus::Reachable, &device);
    assert_eq!(
        (tab.runner.get_delivery_status(), tab.runner.get_timeout_ms()),
        (DeliveryStatus::Delivered, None)
    );
}

#[test]
fn host_timeout_stays_undelivered_despite_late_response() {
    let device = FakeDevice::with_lms(&[]);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.run_host_checks();
    tab.submit_text(METHOD);
    let check = tab.runner.take_host_check().unwrap();
    assert_eq!(tab.runner.get_timeout_ms(), Some(8000));
    tab.runner.handle_timeout(&device);
    tab.runner.handle_host_status(check, HostStatus::Reachable, &device);
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::Undelivered);
    tab.runner.send_pending(&device);
    assert_eq!(tab.run_host_checks(), DeliveryStatus::Delivered);
}

#[test]
fn forbidden_checks_are_unconfirmed_unless_device_is_offline() {
    let device = FakeDevice::with_lms(&[]);
    device.lms().forbids_checks.set(true);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.submit_text(METHOD);
    assert_eq!(
        (tab.run_host_checks(), tab.runner.get_send_timer()),
        (DeliveryStatus::Unconfirmed, None)
    );
    tab.advance_round();
    device.lms().network.set(Network::Offline);
    tab.submit_text("countless");
    assert_eq!(tab.run_host_checks(), DeliveryStatus::Undelivered);
    device.lms().network.set(Network::Up);
    tab.runner.handle_reconnect(&device);
    assert_eq!(tab.run_host_checks(), DeliveryStatus::Unconfirmed);
    assert_eq!(get_core_values(&device), ["100", "completed", ""]);
    tab.advance_round();
    tab.run_host_checks();
    assert!(!device.lms().has_finished());
    tab.runner.handle_page_close(&device);
    assert!(device.lms().has_finished());
}

#[test]
fn delivered_mark_at_summary_finishes_session_once() {
    let device = FakeDevice::with_lms(&[]);
    let count_finishes =
        || device.lms().calls.borrow().iter().filter(|call| *call == "LMSFinish").count();
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.finish_both_rounds();
    assert_eq!(count_finishes(), 0);
    tab.run_host_checks();
    assert_eq!((count_finishes(), tab.runner.needs_reload()), (1, false));
    tab.runner.handle_reconnect(&device);
    tab.runner.handle_page_close(&device);
    assert_eq!(
        (count_finishes(), device.lms().calls.take().pop().unwrap()),
        (1, "LMSFinish".into())
    );
}

#[test]
fn leftover_probe_score_is_corrected_at_next_launch() {
    let device = FakeDevice::with_lms(&[]);
    ActivityTab::open(Launch::Scorm, &device).finish_both_rounds();
    let data = device.lms().get_stored(SUSPEND_DATA);
    let device =
        FakeDevice::with_lms(&[(SUSPEND_DATA, &data), (SCORE, "99.99"), (STATUS, "incomplete")]);
    ActivityTab::open(Launch::Scorm, &device);
    assert_eq!(get_core_values(&device), ["100", "completed", ""]);
}
