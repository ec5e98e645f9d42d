//! An LMS whose `API` appears after the package has loaded.

use on_target_formats::package::cmi::SCORE;
use on_target_lms::{DeliveryStatus, Launch, Stage};
use on_target_session::{Device, SessionEvent, Warning};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::lms::Platform;
use on_target_test_support::playing::METHOD;

const NEAR_MISS: &str = "100*6+25+3";

/// Opens the activity, and polls once `elapsed_ms` has passed with no `API`.
fn open_without_api(elapsed_ms: u64, device: &FakeDevice) -> ActivityTab<'_> {
    device.lms().is_api_missing.set(true);
    let mut tab = ActivityTab::open(Launch::Scorm, device);
    device.advance_time(elapsed_ms);
    tab.runner.poll_lms(device);
    tab
}

fn expose_api(tab: &mut ActivityTab) {
    tab.device.lms().is_api_missing.set(false);
    assert_eq!(tab.runner.get_poll_interval_ms(), Some(250));
    assert_eq!(tab.runner.poll_lms(tab.device), Some(SessionEvent::Reopen));
    assert_eq!(
        (tab.run_host_checks(), tab.runner.get_poll_interval_ms()),
        (DeliveryStatus::Delivered, None)
    );
}

fn assert_only_the_student_has_a_record(device: &FakeDevice) {
    assert!(matches!(&device.list_keys()[..], [key] if key.contains("/scorm-")));
    assert_eq!(device.warnings.take(), []);
}

#[test]
fn api_four_seconds_late_resumes_its_attempt() {
    let device = FakeDevice::with_platform(Platform::OpenEdx, &[]);
    ActivityTab::open(Launch::Scorm, &device).submit_text(METHOD);
    let mut tab = open_without_api(4000, &device);
    assert!(matches!(tab.runner.get_stage(&device), Stage::NeedsLms));
    expose_api(&mut tab);
    assert_eq!(tab.get_percents(), [100]);
    assert_only_the_student_has_a_record(&device);
}

#[test]
fn late_api_receives_offline_attempt() {
    let device = FakeDevice::with_platform(Platform::OpenEdx, &[]);
    let mut tab = open_without_api(5000, &device);
    assert_eq!(device.warnings.take(), [Warning::NoGradebook]);
    tab.finish_both_rounds();
    assert_eq!(tab.runner.poll_lms(&device), None);
    expose_api(&mut tab);
    assert_eq!(device.lms().published_grades.take(), ["100"; 3]);
    assert_eq!(device.lms().list_interactions().len(), 2);
    assert_only_the_student_has_a_record(&device);
}

#[test]
fn late_api_with_existing_mark_discards_offline_attempt() {
    let device = FakeDevice::with_platform(Platform::OpenEdx, &[]);
    ActivityTab::open(Launch::Scorm, &device).submit_text(NEAR_MISS);
    let mut tab = open_without_api(5000, &device);
    tab.submit_text(METHOD);
    expose_api(&mut tab);
    assert_eq!((tab.get_percents(), device.lms().get_stored(SCORE)), (vec![70], "35".into()));
    assert_eq!(device.warnings.take(), [Warning::NoGradebook, Warning::ConnectedLate]);
}

#[test]
fn late_api_does_not_receive_attempt_of_previous_student() {
    for (is_cleared, score) in [(false, ""), (true, "35")] {
        let device = FakeDevice::with_platform(Platform::OpenEdx, &[]);
        open_without_api(5000, &device).submit_text(METHOD);
        let mut tab = open_without_api(5000, &device);
        assert_eq!(tab.get_percents(), [100]);
        if is_cleared {
            tab.runner.start_as_new_student(&device);
            tab.submit_text(NEAR_MISS);
        }
        expose_api(&mut tab);
        assert_eq!(device.lms().get_stored(SCORE), score);
    }
}
