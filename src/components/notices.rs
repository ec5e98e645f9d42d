//! Warnings that are no part of a game, such as a damaged record. They float, so nothing shifts.

use leptos::prelude::*;

use super::button::ToolButton;
use super::control_flow::Keyed;
use super::icon::Glyph;
use super::layout::Alert;
use crate::i18n::Message;
use crate::platform::events::set_timeout;

const TEMPORARY_NOTICE_DURATION_MS: u32 = 6000;

/// The one notice that is showing, if any.
#[derive(Clone, Copy, Default)]
pub struct Notices(RwSignal<Option<Message>>);

pub fn use_notices() -> Notices {
    expect_context()
}

impl Notices {
    pub fn show_notice(self, message: Message) {
        if self.0.get_untracked() != Some(message) {
            self.0.set(Some(message));
        }
    }

    /// Call this in an effect. The notice is hidden after a timeout, or when the effect runs again.
    pub fn show_temporary_notice(self, message: Message) {
        self.show_notice(message);
        set_timeout(TEMPORARY_NOTICE_DURATION_MS, move || self.hide_notice(message));
        on_cleanup(move || self.hide_notice(message));
    }

    /// Hides `message` if it is the notice that is showing.
    pub fn hide_notice(self, message: Message) {
        if self.0.get_untracked() == Some(message) {
            self.0.set(None);
        }
    }
}

#[component]
pub fn NoticeRegion() -> impl IntoView {
    let Notices(notice) = use_notices();
    let render_notice = move |message: Message| {
        view! {
            <div class="notice">
                <Alert text=message.get_text() />
                <ToolButton
                    glyph=Glyph::CLOSE
                    label=t!(notice_dismiss)
                    on_click=move || notice.set(None)
                />
            </div>
        }
    };

    view! { <Keyed value=move || notice.get() let:message>{message.map(render_notice)}</Keyed> }
}
