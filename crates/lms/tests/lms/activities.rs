//! An activity on a device that students share.

use on_target_lms::{Launch, Stage};
use on_target_session::{Device, Input};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::{DAY_MS, FakeDevice, MINUTE_MS};
use on_target_test_support::playing::METHOD;

fn open_with_one_mark(device: &FakeDevice) -> ActivityTab<'_> {
    let mut tab = ActivityTab::open(Launch::Standalone, device);
    tab.submit_text(METHOD);
    tab.advance_round();
    tab
}

#[test]
fn attempt_idle_for_over_thirty_minutes_needs_identity_check() {
    for (idle_ms, expected) in [
        (10 * MINUTE_MS, false),
        (30 * MINUTE_MS, false),
        (31 * MINUTE_MS, true),
        (40 * DAY_MS, true),
    ] {
        let device = FakeDevice::new();
        open_with_one_mark(&device);
        device.advance_time(idle_ms);
        let mut tab = ActivityTab::open(Launch::Standalone, &device);
        assert_eq!(tab.needs_identity_check(), expected, "{idle_ms} ms");
        tab.runner.confirm_same_student();
        assert_eq!((tab.needs_identity_check(), tab.get_percents()), (false, vec![100]));
    }
}

#[test]
fn reload_does_not_skip_identity_check() {
    let device = FakeDevice::new();
    open_with_one_mark(&device);
    device.advance_time(40 * DAY_MS);
    ActivityTab::open(Launch::Standalone, &device);
    assert!(ActivityTab::open(Launch::Standalone, &device).needs_identity_check());
}

#[test]
fn unstarted_attempt_needs_no_identity_check() {
    let device = FakeDevice::new();
    ActivityTab::open(Launch::Standalone, &device);
    device.advance_time(40 * DAY_MS);
    assert!(!ActivityTab::open(Launch::Standalone, &device).needs_identity_check());
}

#[test]
fn cleared_attempt_can_be_restored_after_reload() {
    let device = FakeDevice::new();
    let mut tab = open_with_one_mark(&device);
    let earlier = tab.runner.attempt().clone();
    assert!(tab.runner.start_as_new_student(&device));
    assert!(!tab.runner.start_as_new_student(&device));

    let mut tab = ActivityTab::open(Launch::Standalone, &device);
    assert_eq!(
        (tab.get_percents(), tab.runner.can_restore_cleared_attempt(&device)),
        (vec![], true)
    );
    tab.runner.restore_cleared_attempt(&device);
    let tab = ActivityTab::open(Launch::Standalone, &device);
    assert_eq!(tab.runner.attempt(), &earlier);
    assert!(!tab.runner.can_restore_cleared_attempt(&device));
}

#[test]
fn cleared_attempt_never_replaces_mark_of_new_student() {
    let device = FakeDevice::new();
    let mut tab = open_with_one_mark(&device);
    tab.runner.start_as_new_student(&device);
    tab.handle_input(Input::Hint);
    tab.submit_text(METHOD);
    assert!(!tab.runner.can_restore_cleared_attempt(&device));
    tab.runner.restore_cleared_attempt(&device);
    assert_eq!(tab.get_percents(), [80]);
}

#[test]
fn finished_attempt_stores_log_of_every_round() {
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open(Launch::Standalone, &device);
    tab.submit_text("8+8");
    tab.handle_input(Input::Hint);
    tab.submit_text(METHOD);
    tab.advance_round();
    tab.submit_text("countless");
    tab.advance_round();

    let tab = ActivityTab::open(Launch::Standalone, &device);
    assert!(matches!(tab.runner.get_stage(&device), Stage::Summary));
    let logs =
        [0, 1, 2].map(|round| tab.runner.attempt().get_round_game(round).map(|game| &*game.log));
    assert_eq!(logs, [Some("_R8+8,_H,_M100×6+25+7"), Some("_x,_Wcountless"), None]);
    assert_eq!(tab.get_percents(), [80, 100]);
}

#[test]
fn unmarked_round_cannot_be_skipped() {
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open(Launch::Standalone, &device);
    tab.advance_round();
    assert_eq!(tab.runner.attempt().round_index(), 0);
}

#[test]
fn preview_stores_nothing() {
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open(Launch::Preview, &device);
    tab.submit_text(METHOD);
    tab.runner.start_as_new_student(&device);
    tab.runner.restore_cleared_attempt(&device);
    assert_eq!((tab.get_percents(), device.list_keys()), (vec![100], vec![]));
}

#[test]
fn page_hidden_for_over_thirty_minutes_needs_identity_check() {
    let device = FakeDevice::new();
    let mut tab = open_with_one_mark(&device);
    for (idle_ms, expected) in
        [(29 * MINUTE_MS, false), (29 * MINUTE_MS, false), (31 * MINUTE_MS, true)]
    {
        tab.runner.set_hidden(true, &device);
        device.advance_time(idle_ms);
        assert_eq!(tab.runner.set_hidden(false, &device).is_some(), expected);
        assert_eq!(tab.needs_identity_check(), expected);
    }
}

#[test]
fn first_mark_of_new_student_removes_cleared_attempt() {
    let device = FakeDevice::new();
    let is_stored = || device.list_keys().iter().any(|key| key.starts_with("cleared/"));
    let mut tab = open_with_one_mark(&device);
    tab.runner.start_as_new_student(&device);
    assert!(is_stored());
    tab.submit_text(METHOD);
    assert!(!is_stored());
}
