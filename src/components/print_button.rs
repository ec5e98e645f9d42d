use leptos::{ev, prelude::*};

use super::button::{Appearance, Button};
use super::notices::use_notices;
use crate::platform::events::{listen, set_timeout};
use crate::platform::frame::{is_framed, print_page};

/// A sandbox ignores a request to print silently, so a notice is shown if `beforeprint` has not
/// fired within this time.
const PRINT_TIMEOUT_MS: u32 = 1000;

#[component]
pub fn PrintButton(
    #[prop(optional)] appearance: Appearance,
    #[prop(optional, into)] is_disabled: Option<Signal<bool>>,
) -> impl IntoView {
    let notices = use_notices();
    let is_pending = RwSignal::new(false);
    listen(&window(), ev::beforeprint, move |_| is_pending.set(false));
    Effect::new(move || {
        if is_pending.get() {
            set_timeout(PRINT_TIMEOUT_MS, move || notices.show_notice(message!(print_refused)));
        }
    });
    let request_print = move || {
        is_pending.set(is_framed());
        print_page();
    };

    view! { <Button label=t!(print) appearance nostrip:is_disabled=is_disabled on_click=request_print /> }
}
