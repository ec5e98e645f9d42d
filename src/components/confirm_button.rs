use leptos::{ev, prelude::*};
use web_sys::Event;

use super::announcer::use_announcer;
use super::icon::{Glyph, Icon};
use crate::platform::events::{get_target_element, listen_in_capture_phase, set_timeout};

/// After this, a pending confirmation is cancelled, so that a later stray tap cannot complete it.
const CONFIRMATION_TIMEOUT_MS: u32 = 8000;

/// Renders a button that calls `on_confirm` only on a second, deliberate press. The first press
/// replaces `label` with `question`, and a press anywhere else cancels.
#[component]
pub fn ConfirmButton(
    #[prop(into)] label: String,
    question: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
    /// An icon before the label.
    #[prop(optional, into)]
    icon: Option<Glyph>,
    #[prop(optional, into)] test_id: Option<String>,
) -> impl IntoView {
    let announcer = use_announcer();
    let is_confirming = RwSignal::new(false);
    let cancel_if_outside = move |event: &Event| {
        if get_target_element(event).and_then(|target| target.closest(".asking").ok()?).is_none() {
            is_confirming.set(false);
        }
    };
    Effect::new(move || {
        if is_confirming.get() {
            set_timeout(CONFIRMATION_TIMEOUT_MS, move || is_confirming.set(false));
            listen_in_capture_phase(ev::click, move |event| cancel_if_outside(&event));
            listen_in_capture_phase(ev::input, move |event| cancel_if_outside(&event));
        }
    });
    let handle_click = move |_| {
        if is_confirming.get_untracked() {
            on_confirm.run(());
        } else {
            announcer.announce(question);
            is_confirming.set(true);
        }
    };
    let get_text = move || if is_confirming.get() { question.to_owned() } else { label.clone() };

    view! {
        <button
            type="button"
            class=move || if is_confirming.get() { "btn danger asking" } else { "btn" }
            data-testid=test_id
            on:click=handle_click
        >
            {icon.map(|glyph| view! { <Icon glyph /> })}
            <span prop:textContent=get_text />
        </button>
    }
    .into_any()
}
