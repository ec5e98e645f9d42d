//! The LMS's side of SCORM 1.2: an object named `API` in an ancestor window.

use std::cell::OnceCell;

use js_sys::{Array, Function, Reflect};
use leptos::prelude::window;
use on_target_lms::{HostStatus, LmsDevice};
use wasm_bindgen::prelude::*;
use web_sys::{RequestCache, RequestInit, RequestRedirect};

use super::device::BrowserDevice;
use super::reflection::{get_property, has_property};
use super::request::fetch_with_timeout;

/// It is shorter than the retry interval.
const HOST_CHECK_TIMEOUT_MS: u32 = 8000;
/// How many windows of one ancestor chain are searched.
const MAX_WINDOW_DEPTH: usize = 12;

thread_local! {
    /// A session stays with the object that it initialized, for the lifetime of the page.
    static API: OnceCell<JsValue> = const { OnceCell::new() };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn convert_to_string(value: &JsValue) -> Result<String, JsValue>;
}

impl LmsDevice for BrowserDevice {
    fn call_scorm_api(&self, method: &str, arguments: &[&str]) -> Option<String> {
        let result = call_method(&find_api()?, method, arguments);
        // Some systems return booleans, numbers and null, though the standard specifies strings.
        let result = result.filter(|result| !result.is_null_or_undefined());
        Some(result.and_then(|result| convert_to_string(&result).ok()).unwrap_or_default())
    }

    /// A cross-origin window could never expose its `API` to this one.
    fn can_scorm_api_appear(&self) -> bool {
        let own_window = JsValue::from(window());
        list_windows().any(|other| other != own_window && has_property(&other, "document"))
    }

    fn is_online(&self) -> bool {
        window().navigator().on_line()
    }

    fn get_page_path(&self) -> String {
        window().location().pathname().unwrap_or_default()
    }
}

/// Checks whether the server of this package responds. An expired login or a captive portal
/// responds with a rejection or a redirect, and either would have blocked a commit too.
pub async fn check_host() -> HostStatus {
    let location = window().location();
    // With no network, only an LMS on this device can respond. Any other response is from a cache.
    let hostname = location.hostname().unwrap_or_default();
    let is_loopback = matches!(hostname.as_str(), "localhost" | "127.0.0.1" | "[::1]");
    if !window().navigator().on_line() && !is_loopback {
        return HostStatus::Unreachable;
    }
    let options = RequestInit::new();
    options.set_method("HEAD");
    options.set_cache(RequestCache::NoStore);
    options.set_redirect(RequestRedirect::Manual);
    let url = location.href().unwrap_or_default();
    let response = fetch_with_timeout(&url, &options, HOST_CHECK_TIMEOUT_MS).await;
    match response.map(|response| response.status()) {
        // A redirect that is not followed has the status 0.
        Ok(0 | 401 | 403 | 407) => HostStatus::Unauthorized,
        Ok(200..500) => HostStatus::Reachable,
        _ => HostStatus::Unreachable,
    }
}

/// Returns `None` if `method` is absent or throws.
fn call_method(object: &JsValue, method: &str, arguments: &[&str]) -> Option<JsValue> {
    let function: Function = get_property(object, method)?.unchecked_into();
    let arguments: Array = arguments.iter().copied().map(JsValue::from).collect();
    Reflect::apply(&function, object, &arguments).ok()
}

/// A failed search is not cached, since the object can appear late.
fn find_api() -> Option<JsValue> {
    API.with(|cache| {
        cache.get().cloned().or_else(|| {
            let mut candidates = list_windows().filter_map(|window| get_property(&window, "API"));
            let api = candidates.find(|api| has_property(api, "LMSInitialize"))?;
            Some(cache.get_or_init(|| api).clone())
        })
    })
}

/// Returns this window and its ancestors, then each opener and its ancestors.
fn list_windows() -> impl Iterator<Item = JsValue> {
    let (own_window, top_window) = (JsValue::from(window()), get_property(&window(), "top"));
    let openers =
        [Some(&own_window), top_window.as_ref()].map(|window| get_property(window?, "opener"));
    let get_parent =
        |window: &JsValue| get_property(window, "parent").filter(|parent| parent != window);
    [Some(own_window)].into_iter().chain(openers).flatten().flat_map(move |first_window| {
        std::iter::successors(Some(first_window), get_parent).take(MAX_WINDOW_DEPTH)
    })
}
