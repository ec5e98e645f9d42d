//! Reads and writes a score in the Student Learning Space that launched this page.

use gloo_timers::future::TimeoutFuture;
use js_sys::{JSON, Object};
use on_target_formats::package::SlsLaunch;
use on_target_lms::{SlsRequest, SlsResponse, SlsScore};
use wasm_bindgen::prelude::*;
use web_sys::{Headers, RequestInit};

use super::request::{RequestError, fetch_with_timeout, read_body};

const REQUEST_TIMEOUT_MS: u32 = 15_000;

#[wasm_bindgen]
extern "C" {
    /// The xAPI state document. Its getters are untyped, since another writer may have stored it.
    type StateDocument;

    #[wasm_bindgen(method, getter)]
    fn score(this: &StateDocument) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn progress(this: &StateDocument) -> JsValue;
    #[wasm_bindgen(method, setter)]
    fn set_score(this: &StateDocument, score: u32);
    #[wasm_bindgen(method, setter)]
    fn set_max(this: &StateDocument, max_score: u32);
    #[wasm_bindgen(method, setter)]
    fn set_feedback(this: &StateDocument, feedback: &str);
    #[wasm_bindgen(method, setter)]
    fn set_progress(this: &StateDocument, progress: &str);

    /// A `RequestInit` with the `keepalive` member, which web-sys omits.
    #[wasm_bindgen(extends = RequestInit)]
    type KeepaliveRequestInit;

    #[wasm_bindgen(method, setter)]
    fn set_keepalive(this: &KeepaliveRequestInit, keepalive: bool);

    #[wasm_bindgen(js_name = parseFloat, catch)]
    fn parse_float(value: &JsValue) -> Result<f64, JsValue>;
}

/// `feedback` and `progress` are sent with a write.
pub async fn send_request(
    launch: &SlsLaunch,
    request: SlsRequest,
    feedback: &str,
    progress: &str,
) -> SlsResponse {
    match request {
        SlsRequest::Read { delay_ms } => {
            if delay_ms > 0 {
                TimeoutFuture::new(delay_ms).await;
            }
            read_state(launch).await.unwrap_or(SlsResponse::ReadFailed)
        }
        SlsRequest::Write(score) => {
            write_state(launch, score, feedback, progress).await.unwrap_or(SlsResponse::WriteFailed)
        }
    }
}

async fn read_state(launch: &SlsLaunch) -> Result<SlsResponse, RequestError> {
    let (status, body) = fetch_state(launch, "GET", &JsValue::UNDEFINED).await?;
    let empty_state = SlsResponse::State { score: 0, progress: String::new() };
    Ok(match status {
        401 => SlsResponse::Unauthorized,
        405 | 501 => SlsResponse::ReadUnsupported,
        404 => empty_state,
        200..300 if matches!(body.trim(), "" | "null") => empty_state,
        200..300 => parse_state(&body).unwrap_or(SlsResponse::ReadFailed),
        _ => SlsResponse::ReadFailed,
    })
}

/// Returns `None` if `body` is not a state document, as a login page is not. A score may be a number
/// or its text, and is rounded up.
fn parse_state(body: &str) -> Option<SlsResponse> {
    let state: StateDocument = JSON::parse(body).ok().filter(JsValue::is_object)?.unchecked_into();
    let score = state.score();
    let score = if score.is_null_or_undefined() { 0.0 } else { parse_float(&score).ok()? };
    (score >= 0.0).then(|| SlsResponse::State {
        score: score.ceil() as u32,
        progress: state.progress().as_string().unwrap_or_default(),
    })
}

async fn write_state(
    launch: &SlsLaunch,
    score: SlsScore,
    feedback: &str,
    progress: &str,
) -> Result<SlsResponse, RequestError> {
    let state: StateDocument = Object::new().unchecked_into();
    state.set_score(score.score);
    state.set_max(score.max_score);
    state.set_feedback(feedback);
    state.set_progress(progress);
    let (status, body) = fetch_state(launch, "POST", &JSON::stringify(&state)?.into()).await?;
    Ok(match status {
        401 => SlsResponse::Unauthorized,
        // An HTML response comes from a proxy or a login page, and not from the store.
        200..300 if !body.trim_start().starts_with('<') => SlsResponse::Written(score),
        _ => SlsResponse::WriteFailed,
    })
}

/// Returns the response's status and body.
async fn fetch_state(
    launch: &SlsLaunch,
    method: &str,
    body: &JsValue,
) -> Result<(u16, String), RequestError> {
    let headers = Headers::new()?;
    headers.set("Authorization", &launch.authorization)?;
    headers.set("X-Experience-API-Version", "1.0.1")?;
    headers.set("Content-Type", "application/json")?;
    let options: KeepaliveRequestInit = RequestInit::new().unchecked_into();
    options.set_method(method);
    options.set_headers(&headers);
    options.set_body(body);
    options.set_keepalive(true);
    let response = fetch_with_timeout(&launch.url, &options, REQUEST_TIMEOUT_MS).await?;
    Ok((response.status(), read_body(&response).await?))
}
