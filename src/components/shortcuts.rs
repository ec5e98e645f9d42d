//! Keyboard shortcuts. Each is unregistered when the current reactive owner is cleaned up.

use leptos::{ev, prelude::*};
use on_target_session::preferences::Preference;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::dialog::use_dialog;
use super::press::use_press_filter;
use crate::platform::device::use_device;
use crate::platform::events::listen;
use crate::platform::focus::{focus_first_match, is_text_input};

/// The `keyCode` of a key event that an input method has processed.
const INPUT_METHOD_KEY_CODE: u32 = 229;

/// Calls `handle_key` with each key, in lower case, that is pressed outside a text input. It
/// returns whether it used the key. The second of two quick presses is ignored.
pub fn register_shortcuts(handle_key: impl Fn(&str) -> bool + 'static) {
    let press_filter = use_press_filter();
    register_rapid_shortcuts(move |key| !press_filter.is_double_keystroke() && handle_key(key));
}

/// As [`register_shortcuts`], for keys that are pressed twice on purpose, as for 11.
pub fn register_rapid_shortcuts(handle_key: impl Fn(&str) -> bool + 'static) {
    let (dialog, device) = (use_dialog(), use_device());
    listen(&window(), ev::keydown, move |event| {
        let is_typing = document().active_element().is_some_and(|it| is_text_input(&it));
        // Autofill dispatches a `keydown` that is a plain `Event`.
        let is_shortcut = event.is_instance_of::<KeyboardEvent>()
            && !(is_typing || event.ctrl_key() || event.meta_key() || event.alt_key())
            && !(event.repeat() || dialog.is_open());
        if is_shortcut
            && Preference::SHORTCUTS.is_enabled(&device)
            && handle_key(&normalize_key(&event))
        {
            event.prevent_default();
        }
    });
}

/// Focuses the entry when Backspace, or a character that `is_accepted` matches, is pressed.
pub fn register_type_to_focus(is_accepted: fn(char) -> bool) {
    register_rapid_shortcuts(move |key| {
        if key == "backspace" || key.len() == 1 && key.starts_with(is_accepted) {
            focus_first_match(".entry");
        }
        false
    });
}

/// Calls `submit` for an Enter that follows clicks on the tiles or keys that write an answer. By
/// default, it would press the last of them again.
pub fn register_enter_after_clicks(submit: impl Fn() + 'static) {
    let press_filter = use_press_filter();
    listen(&window(), ev::keydown, move |event| {
        let Some(control) = press_filter.get_last_pressed_control() else { return };
        let writes_answer =
            control.matches(":is(.stage, .keypad) button:not(.clock-button)") == Ok(true);
        // Safari does not focus a clicked button.
        let is_focus_unmoved =
            document().active_element().is_none_or(|it| it == control || it.tag_name() == "BODY");
        if is_enter_key(&event) && writes_answer && is_focus_unmoved {
            event.prevent_default();
            submit();
        }
    });
}

/// Returns whether `event` is Enter, other than one that ends an input method's composition. Safari
/// dispatches that one after the composition, and marks it only by its key code.
pub fn is_enter_key(event: &KeyboardEvent) -> bool {
    event.is_instance_of::<KeyboardEvent>()
        && event.key() == "Enter"
        && !event.is_composing()
        && event.key_code() != INPUT_METHOD_KEY_CODE
}

/// Returns the key in lower case. On a French keyboard, a digit key counts without Shift.
fn normalize_key(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    let digit = "à&é\"'(-è_ç".chars().position(|unshifted| key.starts_with(unshifted));
    let digit = digit.map(|digit| digit.to_string()).filter(|it| code == format!("Digit{it}"));
    digit.unwrap_or_else(|| key.to_ascii_lowercase())
}
