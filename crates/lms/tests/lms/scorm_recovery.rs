//! SCORM marks under two windows, outages, expired logins, previews and replaced packages.

use on_target_formats::link::PuzzleSource;
use on_target_formats::package::cmi::{SCORE, SUSPEND_DATA};
use on_target_lms::{DeliveryStatus, Launch, Stage};
use on_target_session::{
    Device, InputContext, Purpose, Session, SessionEvent, Timer, UiInput, Warning,
};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::{DAY_MS, FakeDevice};
use on_target_test_support::lms::{Network, Platform};
use on_target_test_support::playing::{
    CONUNDRUM, METHOD, NUMBERS, create_activity, has_same_position, parse_link,
};

use crate::fixtures::{create_second_device, get_grade};

const STUDENT_ID: &str = "cmi.core.student_id";
const ALL_PLATFORMS: [Platform; 4] =
    [Platform::Standard, Platform::Moodle, Platform::OpenEdx, Platform::Kolibri];

fn create_device(platform: Platform) -> FakeDevice {
    FakeDevice::with_platform(platform, &[(STUDENT_ID, "first")])
}

fn open_window<'a>(index: usize, rounds: &[&str], device: &'a FakeDevice) -> ActivityTab<'a> {
    device.lms().select_window(index);
    let mut tab = ActivityTab::open_rounds(rounds, Launch::Scorm, device);
    tab.run_host_checks();
    tab
}

/// The student finishes and closes the page during `outage`, which then ends.
fn finish_during_outage(mut tab: ActivityTab, outage: Network) -> DeliveryStatus {
    tab.device.lms().network.set(outage);
    tab.finish_both_rounds();
    let status = tab.run_host_checks();
    tab.runner.handle_page_close(tab.device);
    tab.device.lms().network.set(Network::Up);
    assert_eq!(tab.device.lms().get_stored(SCORE), "");
    status
}

#[test]
fn answer_in_a_second_window_does_not_lower_a_finished_mark() {
    for platform in ALL_PLATFORMS {
        let device = create_device(platform);
        let mut second = open_window(1, &[NUMBERS, CONUNDRUM], &device);
        let mut stale_round = second.get_session();
        let mut first = open_window(0, &[NUMBERS, CONUNDRUM], &device);
        first.finish_both_rounds();
        first.run_host_checks();

        device.lms().select_window(1);
        let events = second.runner.handle_input(
            &mut stale_round,
            UiInput::SetText("100*6".into()).into(),
            &device,
        );
        assert_eq!(
            (events, device.warnings.take()),
            (vec![SessionEvent::Reopen], vec![Warning::OpenElsewhere])
        );
        second.runner.handle_page_close(&device);
        assert_eq!(get_grade(&device), ["100", "completed"], "{platform:?}");
        assert_eq!(device.lms().list_interactions().len(), 2);
    }
}

#[test]
fn closing_an_idle_window_preserves_the_progress_of_the_other() {
    for platform in ALL_PLATFORMS {
        let (device, rounds) = (create_device(platform), [NUMBERS; 3]);
        let mut idle = open_window(1, &rounds, &device);
        let mut active = open_window(0, &rounds, &device);
        for _ in 0..2 {
            active.submit_text(METHOD);
            active.advance_round();
        }
        active.runner.handle_page_close(&device);
        device.lms().select_window(1);
        idle.runner.handle_page_close(&device);

        device.storage.take();
        assert_eq!(
            open_window(0, &rounds, &device).runner.attempt().round_index(),
            2,
            "{platform:?}"
        );
    }
}

#[test]
fn idle_window_with_a_running_clock_writes_no_progress_over_another_device() {
    let device = create_device(Platform::Moodle);
    let mut idle = open_window(0, &[&format!("{NUMBERS}&clock=600")], &device);
    let mut round = idle.get_session();
    device.advance_time(5000);
    idle.runner.handle_input(&mut round, Timer::Clock.into(), &device);
    device.lms().set_stored(SUSPEND_DATA, "from another device");
    idle.runner.handle_page_close(&device);
    assert_eq!(device.lms().get_stored(SUSPEND_DATA), "from another device");
}

#[test]
fn work_finished_during_an_outage_is_sent_at_the_next_launch() {
    for platform in ALL_PLATFORMS {
        for outage in [Network::Blackholed, Network::Offline, Network::LoggedOut] {
            let device = create_device(platform);
            finish_during_outage(open_window(0, &[NUMBERS, CONUNDRUM], &device), outage);
            device.advance_time(90 * DAY_MS);
            device.page_path.set("/course/revision-2/index.html");
            let tab = open_window(0, &[NUMBERS, CONUNDRUM], &device);
            assert!(matches!(tab.runner.get_stage(&device), Stage::Summary));
            assert_eq!(get_grade(&device), ["100", "completed"], "{platform:?} {outage:?}");
            assert_eq!(device.lms().list_interactions().len(), 2);
        }
    }
}

#[test]
fn undelivered_work_reaches_a_blank_attempt_but_never_another_student_or_course() {
    let device = create_device(Platform::Moodle);
    device.lms().network.set(Network::Blackholed);
    finish_during_outage(ActivityTab::open(Launch::Scorm, &device), Network::Blackholed);
    let count_marks = |student_id, page_path| {
        device.lms().reset_attempt(student_id);
        device.page_path.set(page_path);
        open_window(0, &[NUMBERS, CONUNDRUM], &device).get_percents().len()
    };
    assert_eq!(count_marks("second", "/course/index.html"), 0);
    assert_eq!(count_marks("", "/course/index.html"), 0);
    assert_eq!(count_marks("first", "/other-course/index.html"), 0);
    assert_eq!(count_marks("first", "/course/index.html"), 2);
    assert_eq!(get_grade(&device), ["100", "completed"]);
    assert_eq!(count_marks("first", "/course/index.html"), 0, "delivered work is not sent twice");
}

#[test]
fn new_attempt_after_a_delivered_one_starts_at_round_one() {
    let device = create_device(Platform::Moodle);
    let mut tab = open_window(0, &[NUMBERS, CONUNDRUM], &device);
    tab.finish_both_rounds();
    tab.runner.handle_page_close(&device);
    device.lms().reset_attempt("first");
    assert_eq!(open_window(0, &[NUMBERS, CONUNDRUM], &device).get_percents(), []);
}

#[test]
fn later_progress_in_the_lms_overrides_the_copy_on_the_device() {
    let device = create_device(Platform::Moodle);
    let mut tab = open_window(0, &[NUMBERS; 3], &device);
    tab.submit_text(METHOD);
    let old_storage = device.storage.borrow().clone();
    tab.advance_round();
    tab.submit_text(METHOD);
    device.storage.replace(old_storage);
    assert_eq!(open_window(0, &[NUMBERS; 3], &device).get_percents(), [100, 100]);
}

#[test]
fn delivered_copy_is_removed_after_thirty_days() {
    let device = create_device(Platform::Moodle);
    open_window(0, &[NUMBERS], &device).submit_text(METHOD);
    let old_keys = device.list_keys();
    device.advance_time(31 * DAY_MS);
    device.lms().reset_attempt("second");
    open_window(0, &[NUMBERS], &device);
    assert!(!old_keys.is_empty() && old_keys.iter().all(|key| device.get_item(key).is_none()));
}

#[test]
fn expired_login_asks_for_the_activity_to_be_opened_again() {
    for platform in ALL_PLATFORMS {
        let device = create_device(platform);
        let tab = open_window(0, &[NUMBERS, CONUNDRUM], &device);
        assert_eq!(finish_during_outage(tab, Network::LoggedOut), DeliveryStatus::SessionExpired);
    }
}

#[test]
fn commits_rejected_for_thirty_seconds_count_as_an_expired_session_until_one_succeeds() {
    let device = create_device(Platform::Moodle);
    let mut tab = open_window(0, &[NUMBERS, CONUNDRUM], &device);
    device.lms().network.set(Network::Failing);
    tab.submit_text(METHOD);
    let mut retry = || {
        device.advance_time(tab.runner.get_send_timer().unwrap().interval_ms.into());
        tab.runner.send_pending(&device);
        tab.run_host_checks()
    };
    let expected =
        [DeliveryStatus::Undelivered, DeliveryStatus::Undelivered, DeliveryStatus::SessionExpired];
    assert_eq!([retry(), retry(), retry()], expected);
    device.lms().network.set(Network::Up);
    assert_eq!(retry(), DeliveryStatus::Delivered);
}

#[test]
fn healthy_session_logs_only_true_scores_in_moodle() {
    let device = create_device(Platform::Moodle);
    let mut tab = open_window(0, &[NUMBERS, CONUNDRUM], &device);
    for answer in [METHOD, "countless"] {
        tab.submit_text(answer);
        tab.run_host_checks();
        device.advance_time(60_000);
        tab.runner.handle_reconnect(&device);
        tab.advance_round();
        tab.run_host_checks();
    }
    assert!(device.lms().has_finished());
    assert_eq!(device.lms().score_history.take(), ["50", "100"]);
}

#[test]
fn preview_deals_other_puzzles_of_the_same_kinds() {
    let rounds = [
        NUMBERS,
        CONUNDRUM,
        "letters?letters=gratenodu",
        "numbers?large=2&seed=class",
        "numbers?tiles=50,5,7,1&target=384&answer=brackets",
        "numbers?tiles=3,4,9,10,1,7&target=16&operations=add-subtract&look=young",
        "guess?from=1&to=1000&seed=class",
        "race?challenge=1",
        "race?cards=1-10&target=100&task=prove",
        "race?task=first&seed=class",
    ];
    let device = FakeDevice::with_platform(Platform::Moodle, &[("cmi.core.lesson_mode", "browse")]);
    let tab = open_window(0, &rounds, &device);
    let real_rounds = create_activity(&rounds).rounds;
    assert_eq!(tab.runner.activity().rounds.len(), rounds.len());
    for (real, shown) in real_rounds.iter().zip(&tab.runner.activity().rounds) {
        assert_eq!((shown.path(), &shown.seed), (real.path(), &None));
        assert_eq!(parse_link(&shown.to_string()), *shown);
        assert!(
            shown.get_puzzle_source() != PuzzleSource::Link || !shown.has_same_settings(real),
            "{real}"
        );
        let start =
            |link, seed| Session::new(link, Purpose::Practice, seed, InputContext::default());
        assert!(!has_same_position(&start(shown, "fresh"), &start(real, "class")), "{real}");
    }
    assert_eq!((device.warnings.take(), device.list_keys()), (vec![Warning::Previewing], vec![]));
}

#[test]
fn package_replaced_after_finishing_asks_for_a_new_attempt() {
    let device = create_device(Platform::Moodle);
    open_window(0, &[NUMBERS, CONUNDRUM], &device).finish_both_rounds();
    let tab = open_window(0, &[NUMBERS], &device);
    assert!(matches!(tab.runner.get_stage(&device), Stage::NeedsNewAttempt));
    assert_eq!(get_grade(&device), ["100", "completed"]);
}

#[test]
fn idle_window_that_reconnects_writes_nothing_over_another_device() {
    let device = create_device(Platform::Moodle);
    let mut idle = open_window(0, &[NUMBERS, CONUNDRUM], &device);
    idle.submit_text(METHOD);
    idle.run_host_checks();
    device.advance_time(DAY_MS);
    device.lms().network.set(Network::Offline);
    idle.runner.set_hidden(true, &device);
    idle.run_host_checks();
    device.lms().set_stored(SCORE, "100");
    device.lms().set_stored(SUSPEND_DATA, "from another device");

    device.lms().network.set(Network::Up);
    idle.runner.handle_reconnect(&device);
    idle.run_host_checks();
    idle.runner.set_hidden(false, &device);
    let stored = [SCORE, SUSPEND_DATA].map(|element| device.lms().get_stored(element));
    assert_eq!(stored, ["100", "from another device"]);
}

#[test]
fn undelivered_marks_replace_an_untouched_attempt_from_another_device() {
    let (device, other_device) = (create_device(Platform::Moodle), create_second_device());
    device.lms().network.set(Network::Blackholed);
    finish_during_outage(ActivityTab::open(Launch::Scorm, &device), Network::Blackholed);
    let untouched_attempt =
        ActivityTab::open(Launch::Standalone, &other_device).runner.attempt().encode_suspend_data();
    device.lms().set_stored(SUSPEND_DATA, &untouched_attempt);
    open_window(0, &[NUMBERS, CONUNDRUM], &device);
    assert_eq!(get_grade(&device), ["100", "completed"]);
}

#[test]
fn review_of_marks_that_did_arrive_frees_the_next_attempt() {
    let device = create_device(Platform::Moodle);
    let mut tab = open_window(0, &[NUMBERS, CONUNDRUM], &device);
    tab.finish_both_rounds();
    tab.runner.handle_timeout(&device);
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::Undelivered);
    open_window(0, &[NUMBERS, CONUNDRUM], &device);
    device.lms().reset_attempt("first");
    assert_eq!(open_window(0, &[NUMBERS, CONUNDRUM], &device).get_percents(), []);
}
