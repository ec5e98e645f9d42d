//! Connects the document's pointer and mouse events to [`PointerState`].

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::control::cancel_event;
use super::pointer_state::PointerState;
use crate::platform::events::{get_target_element, listen_in_capture_phase};
use crate::platform::focus::focus_element;

const UNFOCUSED_FIELD_SELECTOR: &str = ":is(input, textarea, label, label *):not(:focus)";
const GAME_SURFACE_SELECTOR: &str = ":is(.game *, button, button *):not(input, textarea)";

pub fn register_listeners(state: StoredValue<PointerState, LocalStorage>) {
    listen_in_capture_phase(ev::pointerdown, move |event| {
        let control = state.write_value().start_contact(&event);
        control.inspect(dispatch_click);
    });
    listen_in_capture_phase(ev::pointermove, move |event| state.write_value().move_contact(&event));
    listen_in_capture_phase(ev::pointerup, move |event| {
        let control = state.write_value().release_contact(&event);
        control.inspect(dispatch_click);
    });
    listen_in_capture_phase(ev::pointercancel, move |event| {
        state.write_value().remove_contact(&event);
    });
    // A text input that has appeared under a finger would open the keyboard. A double click in the
    // focused input still selects a word.
    listen_in_capture_phase(ev::mousedown, move |event| {
        if state.read_value().is_unintended_mouse_down(&event)
            && has_matching_target(&event, UNFOCUSED_FIELD_SELECTOR)
        {
            event.prevent_default();
        }
    });
    // A click from a key, a screen reader or a script has no pointer, and is not filtered.
    listen_in_capture_phase(ev::click, move |event| {
        if event.is_trusted() && event.detail() > 0 && !state.write_value().accept_click(&event) {
            cancel_event(&event);
        }
    });
    // The menu that a long press opens would cancel every other finger's press.
    listen_in_capture_phase(ev::contextmenu, move |event| {
        if state.read_value().has_touch_contact()
            && has_matching_target(&event, GAME_SURFACE_SELECTOR)
        {
            event.prevent_default();
        }
    });
    listen_in_capture_phase(ev::keyup, move |_| state.write_value().record_typing());
    listen_in_capture_phase(ev::input, move |_| state.write_value().record_typing());
}

fn dispatch_click(control: &Element) {
    focus_element(control);
    // An SVG element has no `click`.
    control.dyn_ref().inspect(|control: &&HtmlElement| control.click());
}

fn has_matching_target(event: &Event, selector: &str) -> bool {
    get_target_element(event).is_some_and(|target| target.matches(selector) == Ok(true))
}
