//! HTTP requests with a timeout.

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

use super::reflection::{get_property, has_property};

#[derive(Debug, thiserror::Error)]
#[error("the request failed or timed out: {0:?}")]
pub struct RequestError(JsValue);

impl From<JsValue> for RequestError {
    fn from(cause: JsValue) -> Self {
        Self(cause)
    }
}

/// Aborts the request after `timeout_ms`, if the browser supports that.
pub async fn fetch_with_timeout(
    url: &str,
    options: &RequestInit,
    timeout_ms: u32,
) -> Result<Response, RequestError> {
    if get_property(&window(), "AbortSignal").is_some_and(|class| has_property(&class, "timeout")) {
        options.set_signal(Some(&AbortSignal::timeout_with_u32(timeout_ms)));
    }
    Ok(JsFuture::from(window().fetch_with_str_and_init(url, options)).await?.unchecked_into())
}

pub async fn read_body(response: &Response) -> Result<String, RequestError> {
    let body = JsFuture::from(response.text()?).await?;
    body.as_string().ok_or(RequestError(body))
}
