//! Passes text to other apps.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::reflection::has_property;

/// Copies `text`, and returns false if the clipboard is missing or access is denied.
pub async fn copy_text(text: &str) -> bool {
    let navigator = window().navigator();
    has_property(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}

/// Returns whether [`share_text`] is available. It is not in a cross-origin frame.
pub fn can_share_text() -> bool {
    let navigator = window().navigator();
    has_property(&navigator, "canShare") && navigator.can_share_with_data(&create_share_data(" "))
}

/// Opens the operating system's share dialog. A cancellation is ignored.
pub async fn share_text(text: String) {
    _ = JsFuture::from(window().navigator().share_with_data(&create_share_data(&text))).await;
}

fn create_share_data(text: &str) -> ShareData {
    let data = ShareData::new();
    data.set_text(text);
    data
}
