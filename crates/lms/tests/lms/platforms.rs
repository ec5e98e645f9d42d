//! No mark is lost to the behaviours of Moodle, Open edX or Kolibri.

use on_target_formats::link::Query;
use on_target_formats::package::cmi::{EXIT, SCORE, STATUS, SUSPEND_DATA};
use on_target_formats::save::encode_record;
use on_target_lms::{DeliveryStatus, HostStatus, Launch, Stage};
use on_target_session::{Timer, Warning};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::lms::{Network, Platform};
use on_target_test_support::playing::{METHOD, NUMBERS};

use crate::fixtures::{RETRY_TIMER, get_grade};

const OUTAGES: [Network; 3] = [Network::Failing, Network::Blackholed, Network::Offline];

/// Reaches the summary, with `outage` starting just before the last mark.
fn finish_with_last_mark_lost(outage: Network, device: &FakeDevice) -> ActivityTab<'_> {
    let mut tab = ActivityTab::open(Launch::Scorm, device);
    tab.submit_text(METHOD);
    tab.advance_round();
    assert_eq!(tab.run_host_checks(), DeliveryStatus::Delivered);
    device.lms().network.set(outage);
    tab.submit_text("countless");
    tab.advance_round();
    assert_eq!(tab.run_host_checks(), DeliveryStatus::Undelivered, "{outage:?}");
    assert_eq!(get_grade(device), ["50", "incomplete"]);
    tab
}

fn assert_all_delivered(device: &FakeDevice) {
    assert_eq!(get_grade(device), ["100", "completed"]);
    assert_eq!(device.lms().get_stored(EXIT), "");
    let last = ["round-2-conundrum", "fill-in", "countless", "correct", "0000:00:00.00"];
    assert_eq!(device.lms().list_interactions()[1..], [last]);
    assert!(matches!(
        ActivityTab::open(Launch::Scorm, device).runner.get_stage(device),
        Stage::Summary
    ));
}

/// One round, played for 70% of its marks.
fn play_replacement_for_partial_marks(device: &FakeDevice) -> DeliveryStatus {
    let mut tab = ActivityTab::open_rounds(&[NUMBERS], Launch::Scorm, device);
    tab.submit_text("100*6+25+3");
    tab.advance_round();
    assert_eq!(tab.get_percents(), [70]);
    tab.run_host_checks()
}

#[test]
fn moodle_receives_lost_mark_on_retry_reconnect_or_page_close() {
    let recoveries: [fn(&mut ActivityTab); 3] = [
        |tab| tab.runner.send_pending(tab.device),
        |tab| tab.runner.handle_reconnect(tab.device),
        |tab| tab.runner.handle_page_close(tab.device),
    ];
    for (outage, recover) in
        OUTAGES.into_iter().flat_map(|outage| recoveries.map(|recover| (outage, recover)))
    {
        let device = FakeDevice::with_platform(Platform::Moodle, &[]);
        let mut tab = finish_with_last_mark_lost(outage, &device);
        for _ in 0..3 {
            tab.runner.send_pending(&device);
            assert_eq!(tab.run_host_checks(), DeliveryStatus::Undelivered);
        }
        device.lms().network.set(Network::Up);
        recover(&mut tab);
        assert!(tab.run_host_checks() == DeliveryStatus::Delivered || tab.runner.needs_reload());
        assert_all_delivered(&device);
    }
}

#[test]
fn moodle_receives_silently_lost_mark_on_reconnect() {
    let device = FakeDevice::with_platform(Platform::Moodle, &[]);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.run_host_checks();
    device.lms().network.set(Network::Blackholed);
    tab.submit_text(METHOD);
    device.lms().network.set(Network::Up);
    tab.run_host_checks();
    assert_eq!(get_grade(&device), ["", "incomplete"]);
    tab.runner.handle_reconnect(&device);
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::Sending);
    assert_eq!(get_grade(&device), ["50", "incomplete"]);
}

#[test]
fn moodle_receives_values_lost_before_first_host_response() {
    let device = FakeDevice::with_platform(Platform::Moodle, &[]);
    device.lms().network.set(Network::Blackholed);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.submit_text(METHOD);
    tab.advance_round();
    tab.run_host_checks();
    device.lms().network.set(Network::Up);
    tab.submit_text("countless");
    tab.advance_round();
    assert_eq!(tab.run_host_checks(), DeliveryStatus::Delivered);
    assert_all_delivered(&device);
}

#[test]
fn outage_that_ends_before_host_check_loses_no_mark() {
    for (platform, forbids_checks) in
        [(Platform::Moodle, false), (Platform::OpenEdx, false), (Platform::Moodle, true)]
    {
        let device = FakeDevice::with_platform(platform, &[]);
        device.lms().forbids_checks.set(forbids_checks);
        let mut tab = ActivityTab::open(Launch::Scorm, &device);
        tab.run_host_checks();
        device.lms().network.set(Network::Blackholed);
        tab.finish_both_rounds();
        device.lms().network.set(Network::Up);
        assert_eq!(get_grade(&device), ["", "incomplete"]);
        tab.run_host_checks();
        assert_eq!(device.lms().has_finished(), !forbids_checks);
        // Moodle resends a score only if it changes, so the next launch writes it, on any device.
        if platform == Platform::Moodle {
            device.storage.take();
            assert_eq!(ActivityTab::open(Launch::Scorm, &device).get_percents(), [100, 100]);
            assert_eq!(get_grade(&device), ["100", "completed"]);
        } else {
            assert_all_delivered(&device);
        }
    }
}

#[test]
fn outage_during_final_resend_leaves_session_open() {
    let device = FakeDevice::with_platform(Platform::Moodle, &[]);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.finish_both_rounds();
    let check = tab.runner.take_host_check().unwrap();
    device.lms().network.set(Network::Blackholed);
    tab.runner.handle_host_status(check, HostStatus::Reachable, &device);
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::Sending);
    assert_eq!(
        (tab.run_host_checks(), device.lms().has_finished()),
        (DeliveryStatus::Undelivered, false)
    );
    device.lms().network.set(Network::Up);
    tab.runner.send_pending(&device);
    assert_eq!(
        (tab.run_host_checks(), device.lms().has_finished()),
        (DeliveryStatus::Delivered, true)
    );
    assert_all_delivered(&device);
}

#[test]
fn final_resend_waits_until_page_is_visible() {
    let device = FakeDevice::with_platform(Platform::Moodle, &[]);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.finish_both_rounds();
    tab.runner.set_hidden(true, &device);
    device.lms().calls.take();
    tab.run_host_checks();
    assert_eq!(device.lms().calls.take(), [""; 0]);
    tab.runner.set_hidden(false, &device);
    assert_eq!(
        (tab.run_host_checks(), device.lms().has_finished()),
        (DeliveryStatus::Delivered, true)
    );
}

#[test]
fn unresponsive_host_is_checked_until_it_responds() {
    let device = FakeDevice::with_platform(Platform::Moodle, &[]);
    device.lms().network.set(Network::Blackholed);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.finish_both_rounds();
    tab.runner.handle_timeout(&device);
    assert_eq!(
        (tab.run_host_checks(), device.lms().has_finished()),
        (DeliveryStatus::Unconfirmed, false)
    );
    device.lms().calls.take();
    for _ in 0..3 {
        assert_eq!(tab.runner.get_send_timer(), Some(RETRY_TIMER));
        tab.runner.send_pending(&device);
        assert_eq!(tab.run_host_checks(), DeliveryStatus::Unconfirmed);
    }
    assert_eq!(device.lms().calls.take(), [""; 0], "a repeated check needs no commit");
    device.lms().network.set(Network::Up);
    tab.runner.send_pending(&device);
    assert_eq!(
        (tab.run_host_checks(), device.lms().has_finished()),
        (DeliveryStatus::Delivered, true)
    );
    assert_all_delivered(&device);
}

#[test]
fn values_resent_while_hidden_are_resent_when_visible() {
    let device = FakeDevice::with_platform(Platform::Moodle, &[]);
    let mut tab = finish_with_last_mark_lost(Network::Offline, &device);
    device.lms().network.set(Network::Up);
    tab.runner.set_hidden(true, &device);
    tab.run_host_checks();
    // The two beacons arrive in the wrong order.
    device.lms().set_stored(SCORE, "99.99");
    device.lms().set_stored(STATUS, "incomplete");
    tab.runner.set_hidden(false, &device);
    assert_all_delivered(&device);
}

#[test]
fn moodle_preview_does_not_consume_attempt() {
    let device = FakeDevice::with_platform(Platform::Moodle, &[("cmi.core.lesson_mode", "browse")]);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.submit_text(METHOD);
    tab.runner.handle_page_close(&device);
    assert_eq!(get_grade(&device), ["", "browsed"]);
    assert_eq!(device.lms().get_stored(SUSPEND_DATA), "");

    device.lms().set_stored("cmi.core.lesson_mode", "normal");
    ActivityTab::open(Launch::Scorm, &device).finish_both_rounds();
    assert_all_delivered(&device);
}

#[test]
fn open_edx_publishes_the_final_score_and_no_other() {
    let device = FakeDevice::with_platform(Platform::OpenEdx, &[]);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.finish_both_rounds();
    tab.run_host_checks();
    tab.runner.handle_page_close(&device);
    assert_eq!(device.lms().published_grades.take(), ["100"; 3]);
}

#[test]
fn open_edx_receives_mark_earned_during_outage() {
    for outage in [Network::Blackholed, Network::Offline] {
        let device = FakeDevice::with_platform(Platform::OpenEdx, &[]);
        let mut tab = finish_with_last_mark_lost(outage, &device);
        device.lms().network.set(Network::Up);
        tab.runner.send_pending(&device);
        assert_eq!(tab.run_host_checks(), DeliveryStatus::Delivered);
        assert_eq!(device.lms().published_grades.take(), ["100"; 3]);
        assert_all_delivered(&device);
    }
}

#[test]
fn replaced_package_retains_best_score_and_warns() {
    for platform in [Platform::Standard, Platform::OpenEdx, Platform::Kolibri] {
        let device = FakeDevice::with_platform(platform, &[]);
        ActivityTab::open(Launch::Scorm, &device).finish_both_rounds();
        let expected = DeliveryStatus::EarlierScoreRetained { score: 100, max_score: 100 };
        assert_eq!(play_replacement_for_partial_marks(&device), expected);
        assert_eq!(device.warnings.take(), [Warning::Replaced]);
        assert_eq!(
            ActivityTab::open_rounds(&[NUMBERS], Launch::Scorm, &device).run_host_checks(),
            expected
        );
        assert_eq!(get_grade(&device), ["100", "completed"]);
        assert!(device.lms().published_grades.take().iter().all(|grade| grade == "100"));
    }
}

#[test]
fn open_edx_publishes_a_better_mark_from_a_replacement() {
    let device = FakeDevice::with_platform(Platform::OpenEdx, &[]);
    play_replacement_for_partial_marks(&device);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.finish_both_rounds();
    assert_eq!(tab.run_host_checks(), DeliveryStatus::Delivered);
    assert_eq!(device.lms().published_grades.take(), [&["70"; 5][..], &["100"; 3]].concat());
}

#[test]
fn open_edx_never_publishes_probe_score() {
    let device = FakeDevice::with_platform(Platform::OpenEdx, &[]);
    play_replacement_for_partial_marks(&device);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.finish_both_rounds();
    device.lms().published_grades.take();
    tab.runner.handle_reconnect(&device);
    assert_eq!(device.lms().published_grades.take(), ["100"]);
}

#[test]
fn open_edx_retains_first_release_score_from_another_package() {
    let data =
        encode_record(&Query::parse("activity=b3bb1372&round=2&marks=100w0,100p1&pupil=a&seed=a"));
    for (exit, score) in [("", "90"), ("suspend", "70")] {
        let device =
            FakeDevice::with_platform(Platform::OpenEdx, &[(SUSPEND_DATA, &data), (EXIT, exit)]);
        play_replacement_for_partial_marks(&device);
        assert_eq!(get_grade(&device), [score, "completed"]);
    }
}

#[test]
fn open_edx_retains_score_of_truncated_record() {
    let device = FakeDevice::with_platform(Platform::OpenEdx, &[]);
    ActivityTab::open(Launch::Scorm, &device).finish_both_rounds();
    device.lms().set_stored(SUSPEND_DATA, &device.lms().get_stored(SUSPEND_DATA)[..40]);
    play_replacement_for_partial_marks(&device);
    assert_eq!(get_grade(&device), ["100", "completed"]);
}

#[test]
fn running_clock_writes_nothing_until_page_is_hidden() {
    let device = FakeDevice::with_platform(Platform::OpenEdx, &[]);
    let timed = format!("{NUMBERS}&clock=60");
    let mut tab = ActivityTab::open_rounds(&[&timed], Launch::Scorm, &device);
    tab.run_host_checks();
    device.lms().calls.take();
    let mut session = tab.get_session();
    for _ in 0..80 {
        device.advance_time(250);
        tab.runner.handle_input(&mut session, Timer::Clock.into(), &device);
    }
    assert_eq!(device.lms().calls.take(), [""; 0]);
    assert_eq!((tab.runner.get_send_timer(), tab.runner.take_host_check()), (None, None));
    tab.runner.set_hidden(true, &device);
    assert_eq!(
        ActivityTab::open_rounds(&[&timed], Launch::Scorm, &device)
            .get_session()
            .get_clock()
            .unwrap()
            .used_seconds,
        20
    );
}

#[test]
fn kolibri_causes_no_warning_on_finish_or_relaunch() {
    let device = FakeDevice::with_platform(Platform::Kolibri, &[]);
    let mut tab = ActivityTab::open(Launch::Scorm, &device);
    tab.finish_both_rounds();
    assert_eq!(tab.run_host_checks(), DeliveryStatus::Delivered);
    assert_eq!(get_grade(&device), ["100", "completed"]);
    assert_eq!(
        ActivityTab::open(Launch::Scorm, &device).run_host_checks(),
        DeliveryStatus::Delivered
    );
    device.lms().set_stored("cmi.core.lesson_mode", "review");
    assert_eq!(ActivityTab::open(Launch::Scorm, &device).run_host_checks(), DeliveryStatus::Review);
    assert_eq!(device.warnings.take(), []);
}
