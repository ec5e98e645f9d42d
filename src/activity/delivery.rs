//! The timers, page events and requests that deliver a student's mark to a gradebook.

use leptos::{ev, prelude::*, task::spawn_local};
use on_target_lms::DeliveryStatus;

use super::attempt::AttemptHandle;
use super::feedback::format_feedback;
use crate::components::notices::use_notices;
use crate::platform::events::{listen, set_interval, set_timeout};
use crate::platform::location::reload_page;
use crate::platform::{scorm, sls};

/// Runs what the runner schedules, until the current owner is cleaned up.
pub fn start_delivery(attempt: AttemptHandle) {
    let AttemptHandle { runner, device, .. } = attempt;
    show_delivery_notices(attempt);
    start_polling(attempt);
    start_timers(attempt);
    Effect::new(move || {
        runner.track();
        start_host_check(attempt);
        start_sls_request(attempt);
    });
    listen(&window(), ev::online, move |_| runner.write().handle_reconnect(&device));
    listen(&window(), ev::pagehide, move |_| {
        runner.write().handle_page_close(&device);
        start_sls_request(attempt);
    });
    // A page that is restored from the back-forward cache has ended its session, and needs another.
    listen(&window(), ev::pageshow, move |_| {
        if runner.read().needs_reload() {
            reload_page();
        }
    });
}

fn show_delivery_notices(AttemptHandle { runner, .. }: AttemptHandle) {
    let notices = use_notices();
    let status = Memo::new(move |_| runner.read().get_delivery_status());
    let round_index = Memo::new(move |_| runner.read().attempt().round_index());
    let round_count = runner.read_untracked().activity().rounds.len();
    Effect::new(move || match status.get() {
        DeliveryStatus::Undelivered => notices.show_notice(message!(activity_undelivered)),
        DeliveryStatus::SessionExpired => notices.show_notice(message!(activity_session_expired)),
        // It is shown again in each round, so that nobody dismisses it and works on for no credit.
        DeliveryStatus::OutsideSls if round_index.get() < round_count => {
            notices.show_notice(message!(activity_outside_sls));
        }
        DeliveryStatus::OutsideSls => notices.hide_notice(message!(activity_outside_sls)),
        DeliveryStatus::NoGradebook => {}
        _ => {
            notices.hide_notice(message!(activity_undelivered));
            notices.hide_notice(message!(activity_session_expired));
            notices.hide_notice(message!(activity_no_gradebook));
        }
    });
    Effect::new(move || {
        if round_index.get() > 0 {
            notices.hide_notice(message!(activity_replaced));
        }
    });
}

fn start_polling(AttemptHandle { runner, device, remounter, .. }: AttemptHandle) {
    // A poll that finds nothing must not notify the runner's subscribers.
    let poll_lms = move || {
        let event = runner.write_untracked().poll_lms(&device);
        if event.is_some() {
            runner.notify();
            remounter.request_remount();
        }
    };
    let interval_ms = Memo::new(move |_| runner.read().get_poll_interval_ms());
    Effect::new(move || {
        if let Some(interval_ms) = interval_ms.get() {
            set_interval(interval_ms, poll_lms);
        }
    });
}

fn start_timers(AttemptHandle { runner, device, .. }: AttemptHandle) {
    let send_timer = Memo::new(move |_| runner.read().get_send_timer());
    Effect::new(move || {
        if let Some(timer) = send_timer.get() {
            set_interval(timer.interval_ms, move || runner.write().send_pending(&device));
        }
    });
    let timeout_ms = Memo::new(move |_| runner.read().get_timeout_ms());
    Effect::new(move || {
        if let Some(timeout_ms) = timeout_ms.get() {
            set_timeout(timeout_ms, move || runner.write().handle_timeout(&device));
        }
    });
}

fn start_host_check(AttemptHandle { runner, device, .. }: AttemptHandle) {
    let Some(check) = runner.write_untracked().take_host_check() else { return };
    spawn_local(async move {
        let status = scorm::check_host().await;
        runner.try_update(|runner| runner.handle_host_status(check, status, &device));
    });
}

fn start_sls_request(attempt: AttemptHandle) {
    let Some((launch, request)) = attempt.runner.write_untracked().take_sls_request() else {
        return;
    };
    let runner = attempt.runner.read_untracked();
    let feedback = format_feedback(&runner.list_answers(&attempt.device));
    let progress = runner.get_sls_progress().to_owned();
    spawn_local(async move {
        let response = sls::send_request(&launch, request, &feedback, &progress).await;
        attempt.update_runner(&|runner, device| runner.handle_sls_response(&response, device));
    });
}
