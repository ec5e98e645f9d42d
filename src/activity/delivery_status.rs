//! What the student is shown about the delivery of their mark.

use leptos::prelude::*;
use on_target_lms::DeliveryStatus;

use super::attempt::{AttemptHandle, use_attempt};
use crate::components::button::Button;
use crate::components::layout::Alert;
use crate::components::screen::Screen;

/// Renders the status of the latest mark, with a retry button while it is undelivered.
#[component]
pub fn DeliveryStatusLine() -> impl IntoView {
    let attempt @ AttemptHandle { runner, device, .. } = use_attempt();
    let status = Memo::new(move |_| runner.read().get_delivery_status());
    let get_class = move || match status.get() {
        DeliveryStatus::OutsideSls => "bold",
        DeliveryStatus::SessionExpired => "bold no-print",
        _ => "soft no-print",
    };
    let get_text = move || format_status(status.get(), attempt.has_stars());

    view! {
        <p class=get_class prop:textContent=get_text />
        <Show when=move || status.get() == DeliveryStatus::Undelivered>
            <Button
                label=t!(activity_send_again)
                on_click=move || runner.write().send_pending(&device)
            />
        </Show>
    }
    .into_any()
}

/// Replaces the activity while the LMS that holds its progress has not responded.
#[component]
pub fn ConnectingScreen() -> impl IntoView {
    view! {
        <Screen class="page" title=use_attempt().get_title()>
            <div class="panel"><p role="status">{t!(activity_connecting)}</p></div>
        </Screen>
    }
}

/// Replaces an activity that the LMS would give no credit for.
#[component]
pub fn NewAttemptScreen() -> impl IntoView {
    view! {
        <Screen class="page" title=use_attempt().get_title()>
            <div class="panel"><Alert text=t!(activity_needs_new_attempt) /></div>
        </Screen>
    }
}

fn format_status(status: DeliveryStatus, has_stars: bool) -> String {
    let text = match status {
        DeliveryStatus::NoGradebook => t!(activity_sent_nowhere),
        DeliveryStatus::OutsideSls => t!(activity_not_counted),
        DeliveryStatus::Preview => t!(activity_preview),
        DeliveryStatus::Review => t!(activity_reviewing),
        DeliveryStatus::Sending => t!(activity_sending),
        DeliveryStatus::Undelivered => t!(activity_not_yet),
        DeliveryStatus::SessionExpired => t!(activity_session_expired),
        DeliveryStatus::Unconfirmed => t!(activity_unconfirmed),
        DeliveryStatus::EarlierScoreRetained { .. } if has_stars => t!(activity_earlier_stars),
        DeliveryStatus::EarlierScoreRetained { score, max_score } => {
            return t!(activity_earlier_stands, mark = score, most = max_score);
        }
        DeliveryStatus::Delivered => t!(activity_gradebook),
    };
    text.into()
}
