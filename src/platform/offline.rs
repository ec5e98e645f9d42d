//! Bindings to `loader/offline.js`: the offline cache, updates and installation.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct OfflineStatus {
    pub cache: CacheState,
    pub install_method: InstallMethod,
    pub is_update_ready: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum CacheState {
    /// The app is in a frame or in the single file, or is served without HTTPS.
    #[default]
    Unavailable,
    Saving,
    Failed,
    /// The cache was filled after this page loaded.
    JustSaved,
    Saved,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum InstallMethod {
    #[default]
    Unavailable,
    Prompt,
    /// iOS has no prompt.
    Manual,
}

pub fn use_offline_status() -> ReadSignal<OfflineStatus> {
    expect_context()
}

/// Starts caching the app where that is possible, and checking for updates.
pub fn start_offline_cache() -> ReadSignal<OfflineStatus> {
    let (status, set_status) = signal(OfflineStatus::default());
    let listener = move |event: String| set_status.update(|status| status.apply_event(&event));
    subscribe(Closure::<dyn FnMut(String)>::new(listener).into_js_value());
    status
}

#[wasm_bindgen(raw_module = "loader/offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = install)]
    pub fn show_install_prompt();

    /// Reloads this tab into the new release.
    #[wasm_bindgen(js_name = update)]
    pub fn apply_update();

    #[wasm_bindgen(js_name = watch)]
    fn subscribe(listener: JsValue);
}

impl OfflineStatus {
    fn apply_event(&mut self, event: &str) {
        match event {
            "saving" => self.cache = CacheState::Saving,
            "failed" => self.cache = CacheState::Failed,
            "just-saved" => self.cache = CacheState::JustSaved,
            "saved" => self.cache = CacheState::Saved,
            "update" => self.is_update_ready = true,
            "install-by-prompt" => self.install_method = InstallMethod::Prompt,
            "install-by-hand" => self.install_method = InstallMethod::Manual,
            "prompt-spent" => self.install_method = InstallMethod::Unavailable,
            _ => {}
        }
    }
}
