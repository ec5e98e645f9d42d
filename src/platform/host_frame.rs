//! Limits an LMS's frame to its window. Moodle's is at least 680 px tall wherever it starts, and a
//! game fills its frame, so the student's own controls would be outside the viewport.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Window};

use super::events::listen;

/// With less space than this below the frame's top, the host is scrolled to the frame.
const MIN_VISIBLE_HEIGHT_PX: f64 = 380.0;
/// Reserved for a navigation bar that the host fixes to the top of its window.
const HOST_BAR_HEIGHT_PX: f64 = 62.0;

/// It does nothing unless the host has the same origin, as a SCORM player does.
pub fn fit_frame_to_host() {
    let (Ok(Some(frame)), Ok(Some(host))) = (window().frame_element(), window().parent()) else {
        return;
    };
    let frame: HtmlElement = frame.unchecked_into();
    if limit_frame_height(&frame, &host) {
        frame.scroll_into_view_with_bool(false);
    }
    listen(&host.clone(), ev::resize, move |_| _ = limit_frame_height(&frame, &host));
}

/// Returns whether `frame` starts inside the viewport of `host` but extends below it.
fn limit_frame_height(frame: &HtmlElement, host: &Window) -> bool {
    let Some(host_height) = host.inner_height().ok().and_then(|height| height.as_f64()) else {
        return false;
    };
    let available_height = host_height - frame.get_bounding_client_rect().top().max(0.0);
    let max_height = if available_height >= MIN_VISIBLE_HEIGHT_PX {
        available_height
    } else {
        available_height.max(host_height - HOST_BAR_HEIGHT_PX)
    };
    let style = HtmlElement::style(frame);
    _ = style.set_property_with_priority("min-height", "0", "important");
    _ = style.set_property_with_priority(
        "max-height",
        &format!("{}px", max_height as u32),
        "important",
    );
    available_height > 0.0 && frame.get_bounding_client_rect().bottom() > host_height + 1.0
}
