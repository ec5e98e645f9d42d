//! Delivery of marks to the Student Learning Space.

use on_target_engine::countdown::Move::Reveal;
use on_target_lms::SlsRequest::{self, Read, Write};
use on_target_lms::SlsResponse::{
    self, ReadFailed, ReadUnsupported, Unauthorized, WriteFailed, Written,
};
use on_target_lms::{DeliveryStatus, Launch, SlsScore, Stage};
use on_target_session::SessionEvent;
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::METHOD;

use crate::fixtures::{RETRY_TIMER, create_second_device};

const READ: Option<SlsRequest> = Some(Read { delay_ms: 0 });
const HALF: SlsScore = SlsScore { score: 10, max_score: 20, marked_round_count: 1 };
const FULL: SlsScore = SlsScore { score: 20, max_score: 20, marked_round_count: 2 };

fn launch_sls<'a>(agent: &str, device: &'a FakeDevice) -> ActivityTab<'a> {
    let query = format!("endpoint=https://sls.example&auth=t&agent={agent}&stateId=s&activityId=a");
    let mut tab = ActivityTab::open(Launch::Sls(query), device);
    assert_eq!(take_request(&mut tab), READ);
    tab
}

/// The read at launch finds no state.
fn open_with_empty_state<'a>(agent: &str, device: &'a FakeDevice) -> ActivityTab<'a> {
    let mut tab = launch_sls(agent, device);
    tab.runner.handle_sls_response(&create_state(0), device);
    tab
}

fn create_state(score: u32) -> SlsResponse {
    SlsResponse::State { score, progress: String::new() }
}

fn open_with_one_mark(device: &FakeDevice) -> ActivityTab<'_> {
    let mut tab = open_with_empty_state("1", device);
    tab.submit_text(METHOD);
    assert_eq!(take_request(&mut tab), READ);
    tab
}

fn take_request(tab: &mut ActivityTab) -> Option<SlsRequest> {
    tab.runner.take_sls_request().map(|(_, request)| request)
}

fn send_response(tab: &mut ActivityTab, response: SlsResponse) -> Option<SlsRequest> {
    tab.runner.handle_sls_response(&response, tab.device);
    take_request(tab)
}

#[test]
fn opening_and_closing_sends_nothing() {
    let device = FakeDevice::new();
    let mut tab = open_with_empty_state("1", &device);
    tab.runner.handle_page_close(&device);
    assert_eq!(take_request(&mut tab), None);
}

#[test]
fn every_write_follows_a_read_and_requests_go_one_at_a_time() {
    let device = FakeDevice::new();
    let mut tab = open_with_one_mark(&device);
    assert_eq!(send_response(&mut tab, create_state(0)), Some(Write(HALF)));
    tab.advance_round();
    tab.submit_text("countless");
    assert_eq!(take_request(&mut tab), None);
    assert_eq!(send_response(&mut tab, Written(HALF)), READ);
    assert_eq!(send_response(&mut tab, create_state(10)), Some(Write(FULL)));
    assert_eq!(send_response(&mut tab, Written(FULL)), None);
}

#[test]
fn higher_score_from_another_device_is_not_overwritten() {
    let device = FakeDevice::new();
    let mut tab = open_with_one_mark(&device);
    assert_eq!(send_response(&mut tab, create_state(16)), None);
    tab.runner.handle_page_close(&device);
    assert_eq!(take_request(&mut tab), None);
    assert_eq!(
        tab.runner.get_delivery_status(),
        DeliveryStatus::EarlierScoreRetained { score: 16, max_score: 20 }
    );
}

#[test]
fn unreadable_score_is_not_overwritten_and_the_mark_is_sent_once_it_can_be_read() {
    let device = FakeDevice::new();
    let mut tab = open_with_one_mark(&device);
    let requests = [(); 3].map(|()| send_response(&mut tab, ReadFailed));
    assert_eq!(requests, [Some(Read { delay_ms: 1000 }), Some(Read { delay_ms: 3000 }), None]);
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::Undelivered);
    tab.runner.handle_page_close(&device);
    assert_eq!(take_request(&mut tab), None);
    tab.runner.send_pending(&device);
    assert_eq!(take_request(&mut tab), READ);
    assert_eq!(send_response(&mut tab, create_state(0)), Some(Write(HALF)));
}

#[test]
fn full_marks_are_written_although_reads_fail() {
    let device = FakeDevice::new();
    let mut tab = open_with_empty_state("1", &device);
    tab.finish_both_rounds();
    assert_eq!([(); 3].map(|()| send_response(&mut tab, ReadFailed))[2], Some(Write(FULL)));
}

#[test]
fn store_with_no_read_method_receives_the_mark() {
    let device = FakeDevice::new();
    assert_eq!(send_response(&mut open_with_one_mark(&device), ReadUnsupported), Some(Write(HALF)));
}

#[test]
fn expired_token_stops_retries_and_the_next_launch_sends_the_mark() {
    let device = FakeDevice::new();
    let mut tab = open_with_one_mark(&device);
    assert_eq!(send_response(&mut tab, Unauthorized), None);
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::SessionExpired);
    assert_eq!(tab.runner.get_send_timer(), None);
    assert_eq!(send_response(&mut launch_sls("1", &device), create_state(0)), Some(Write(HALF)));
}

#[test]
fn second_device_continues_from_the_stored_progress() {
    let (first_device, second_device) = (FakeDevice::new(), create_second_device());
    let progress = open_with_one_mark(&first_device).runner.get_sls_progress().to_owned();
    let mut tab = launch_sls("1", &second_device);
    assert!(matches!(tab.runner.get_stage(&second_device), Stage::NeedsLms));
    send_response(&mut tab, SlsResponse::State { score: 10, progress });
    assert_eq!((tab.get_percents(), tab.runner.attempt().round_index()), (vec![100], 1));
}

#[test]
fn stored_progress_does_not_replace_later_work_on_the_device() {
    let device = FakeDevice::new();
    let mut tab = open_with_one_mark(&device);
    let progress = tab.runner.get_sls_progress().to_owned();
    tab.advance_round();
    tab.submit_text("countless");
    assert_eq!(
        send_response(&mut tab, SlsResponse::State { score: 10, progress }),
        Some(Write(FULL))
    );
}

#[test]
fn slow_first_read_delays_play_by_three_seconds_at_most() {
    let device = FakeDevice::new();
    let mut tab = launch_sls("1", &device);
    device.advance_time(2999);
    assert_eq!(tab.runner.poll_lms(&device), None);
    device.advance_time(1);
    assert_eq!(tab.runner.poll_lms(&device), Some(SessionEvent::Reopen));
    assert!(matches!(tab.runner.get_stage(&device), Stage::Round(_)));
}

#[test]
fn failed_write_is_retried_from_the_read() {
    let device = FakeDevice::new();
    let mut tab = open_with_one_mark(&device);
    send_response(&mut tab, create_state(0));
    assert_eq!(send_response(&mut tab, WriteFailed), None);
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::Undelivered);
    assert_eq!(tab.runner.get_send_timer(), Some(RETRY_TIMER));
    tab.runner.send_pending(&device);
    assert_eq!(take_request(&mut tab), READ);
    assert_eq!(send_response(&mut tab, create_state(0)), Some(Write(HALF)));
    send_response(&mut tab, Written(HALF));
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::Delivered);
}

#[test]
fn closing_page_writes_only_if_stored_score_is_known() {
    let device = FakeDevice::new();
    let mut tab = open_with_one_mark(&device);
    send_response(&mut tab, ReadFailed);
    send_response(&mut tab, ReadFailed);
    tab.runner.handle_page_close(&device);
    assert_eq!(take_request(&mut tab), None);
    send_response(&mut tab, create_state(0));
    send_response(&mut tab, WriteFailed);
    tab.runner.handle_page_close(&device);
    assert_eq!(take_request(&mut tab), Some(Write(HALF)));
}

#[test]
fn students_on_one_device_have_separate_attempts() {
    let device = FakeDevice::new();
    open_with_one_mark(&device);
    assert_eq!(
        (
            open_with_empty_state("2", &device).get_percents(),
            open_with_empty_state("1", &device).get_percents()
        ),
        (vec![], vec![100])
    );
}

#[test]
fn store_timeout_is_undelivered_until_write_succeeds() {
    let device = FakeDevice::new();
    let mut tab = open_with_one_mark(&device);
    assert_eq!(
        (tab.runner.get_delivery_status(), tab.runner.get_timeout_ms()),
        (DeliveryStatus::Sending, Some(8000))
    );
    tab.runner.handle_timeout(&device);
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::Undelivered);
    assert_eq!(send_response(&mut tab, create_state(0)), Some(Write(HALF)));
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::Undelivered);
    send_response(&mut tab, Written(HALF));
    tab.runner.handle_timeout(&device);
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::Delivered);
}

#[test]
fn zero_mark_round_is_sent_for_its_feedback() {
    let device = FakeDevice::new();
    let mut tab = open_with_one_mark(&device);
    send_response(&mut tab, create_state(0));
    send_response(&mut tab, Written(HALF));
    tab.advance_round();
    tab.submit_text("");
    tab.handle_input(Reveal);
    assert_eq!(take_request(&mut tab), READ);
    assert_eq!(
        send_response(&mut tab, create_state(10)),
        Some(Write(SlsScore { marked_round_count: 2, ..HALF }))
    );
}

#[test]
fn work_in_a_tab_with_no_launch_query_plays_but_never_counts() {
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open(Launch::Sls(String::new()), &device);
    tab.submit_text(METHOD);
    assert_eq!((tab.get_percents(), take_request(&mut tab)), (vec![100], None));
    assert_eq!(tab.runner.get_delivery_status(), DeliveryStatus::OutsideSls);
    assert_eq!(open_with_empty_state("1", &device).get_percents(), []);
}
