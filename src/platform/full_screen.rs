use js_sys::Promise;
use leptos::{prelude::document, task::spawn_local};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::reflection::get_property;

// web-sys discards the promises of these methods, so a refusal would be an unhandled rejection.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
    fn request_full_screen() -> Promise;

    #[wasm_bindgen(js_namespace = document, js_name = exitFullscreen)]
    fn exit_full_screen() -> Promise;
}

/// Returns false in a frame that does not allow it, and on iPhones.
pub fn is_full_screen_allowed() -> bool {
    get_property(&document(), "fullscreenEnabled").is_some_and(|enabled| enabled.is_truthy())
}

pub fn toggle_full_screen() {
    let is_active = document().fullscreen_element().is_some();
    let request = if is_active { exit_full_screen() } else { request_full_screen() };
    spawn_local(async { _ = JsFuture::from(request).await });
}
