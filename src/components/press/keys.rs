//! Filters keys that are held down or pressed twice.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::control::{CONTROL_SELECTOR, DOUBLE_PRESS_INTERVAL_MS, PressBehavior, cancel_event};
use crate::platform::events::{get_target_element, listen_in_capture_phase};
use crate::platform::focus::is_text_input;

pub struct Keystroke {
    key: String,
    target: Element,
    /// It is `None` once there has been any other input.
    time_ms: Option<f64>,
    /// Whether it quickly followed the same key.
    pub is_double: bool,
}

pub fn register_listeners(last_keystroke: StoredValue<Option<Keystroke>, LocalStorage>) {
    listen_in_capture_phase(ev::keydown, move |event| {
        // Autofill dispatches a `keydown` that is a plain `Event`.
        if event.is_instance_of::<KeyboardEvent>()
            && !accept_keystroke(&event, &mut last_keystroke.write_value())
        {
            cancel_event(&event);
        }
    });
    let expire_keystroke = move || {
        if let Some(keystroke) = last_keystroke.write_value().as_mut() {
            keystroke.time_ms = None;
        }
    };
    listen_in_capture_phase(ev::input, move |_| expire_keystroke());
    listen_in_capture_phase(ev::pointerdown, move |_| expire_keystroke());
}

/// Returns whether `event` is intended, and records it in `last_keystroke` if it is.
fn accept_keystroke(event: &KeyboardEvent, last_keystroke: &mut Option<Keystroke>) -> bool {
    let (key, time_ms) = (event.key(), event.time_stamp());
    let Some(target) = get_target_element(event).filter(|_| !event.is_composing()) else {
        return true;
    };
    let is_on_control = target.matches(CONTROL_SELECTOR) == Ok(true);
    let activates = key == "Enter" || key == " " && is_on_control && !is_text_input(&target);
    let previous = last_keystroke.as_ref().filter(|previous| previous.key == key);
    let has_focus_moved = previous.is_some_and(|previous| previous.target != target);
    if event.repeat() {
        // Tab and the arrow keys move focus themselves, so they may repeat.
        let edits_text = key.chars().count() == 1 || key == "Backspace";
        return !(activates || edits_text && has_focus_moved);
    }
    let previous_time_ms = previous.and_then(|previous| previous.time_ms);
    let is_double = previous_time_ms.is_some_and(|it| time_ms - it < DOUBLE_PRESS_INTERVAL_MS);
    let is_rapid = PressBehavior::Rapid.applies_to(&target) && !has_focus_moved;
    let is_intended = !(activates && is_double) || is_rapid;
    // An ignored keystroke is not recorded, so that some of a steady series still count.
    if is_intended {
        *last_keystroke = Some(Keystroke { key, target, time_ms: Some(time_ms), is_double });
    }
    is_intended
}
