//! The app's window, which may be a frame in another site's page.

use js_sys::JSON;
use leptos::prelude::*;
use web_sys::{Element, Window};

use super::events::{observe_descendants, observe_size, set_timeout};

/// The delay after a change by which layout is done, so that measuring forces none.
const LAYOUT_DELAY_MS: u32 = 100;

pub fn is_framed() -> bool {
    get_parent_window().is_some()
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn print_page() {
    _ = window().print();
}

/// Sets an attribute of `<html>`.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(name, value);
    }
}

/// Keeps `data-still` on `<html>` while a swipe has nothing to scroll, here or in a parent page.
pub fn track_scrollability(app: &Element) {
    let Some(root) = document().document_element().filter(|_| !is_framed()) else { return };
    // This is the usual value, and changing it restyles the whole game.
    _ = root.toggle_attribute_with_force("data-still", true);
    let is_stale = RwSignal::new(true);
    let invalidate = move || {
        if !is_stale.get_untracked() {
            is_stale.set(true);
        }
    };
    observe_size(app, invalidate);
    // A game can overflow without changing size.
    observe_descendants(app, invalidate);
    let measure = move || {
        is_stale.set(false);
        let fits = root.scroll_height() <= root.client_height() + 1;
        _ = root.toggle_attribute_with_force("data-still", fits);
    };
    Effect::new(move || {
        if is_stale.get() {
            set_timeout(LAYOUT_DELAY_MS, measure.clone());
        }
    });
}

/// Posts Canvas's and H5P's resize messages whenever the preferred height of `app` changes.
///
/// That height depends on the width and the content, never on the frame's height, so the parent's
/// response cannot trigger another message.
pub fn report_height_to_parent(app: Element) {
    let Some(parent) = get_parent_window() else { return };
    let mut reported_height = 0;
    observe_size(&app.clone(), move || {
        let height = compute_preferred_height(&app);
        if height == 0 || std::mem::replace(&mut reported_height, height) == height {
            return;
        }
        for message in [
            format!(r#"{{"subject":"lti.frameResize","height":{height}}}"#),
            format!(r#"{{"context":"h5p","action":"resize","scrollHeight":{height}}}"#),
        ] {
            _ = JSON::parse(&message).and_then(|message| parent.post_message(&message, "*"));
        }
    });
}

fn get_parent_window() -> Option<Window> {
    window().parent().ok()?.filter(|parent| *parent != window())
}

fn compute_preferred_height(app: &Element) -> i32 {
    match (app.query_selector(".page"), app.client_width()) {
        (Ok(Some(page)), _) => page.scroll_height(),
        (_, 0) => 0,
        // A game fills its frame, and needs more height in its portrait layout.
        (_, ..640) => 640,
        (_, width) => (width * 15 / 32).clamp(450, 640),
    }
}
