//! Keyboard focus. The app never takes focus unless it has it already.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, FocusOptions, HtmlElement, KeyboardEvent, ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::events::{listen, observe_descendants};

/// Moves focus to a fallback when the focused control is removed: the last element with
/// `data-next` that is not inside another, or else the heading.
#[derive(Clone, Copy)]
pub struct FocusManager {
    /// The control that [`Self::suspend_game_focus`] blurred.
    suspended_control: StoredValue<Option<Element>, LocalStorage>,
}

pub fn use_focus_manager() -> FocusManager {
    expect_context()
}

impl FocusManager {
    /// Starts managing focus inside `root`.
    pub fn new(root: &Element) -> Self {
        let suspended_control = StoredValue::new_local(None::<Element>);
        let last_focused = StoredValue::new_local(None::<Element>);
        listen(root, ev::focusin, move |_| last_focused.set_value(document().active_element()));
        let observed_root = root.clone();
        observe_descendants(root, move || {
            let suspended = suspended_control.write_value().take();
            if let Some(control) = suspended.filter(|it| it.is_connected() && is_body_focused()) {
                focus_element(&control);
            }
            let is_removed = last_focused.get_value().is_some_and(|it| !it.is_connected());
            if is_removed && is_body_focused() && document().has_focus() == Ok(true) {
                find_fallback(&observed_root).inspect(focus_element);
            }
        });
        Self { suspended_control }
    }

    /// As [`blur_active_element`], before a game's controls are replaced. A control that is not
    /// removed gets focus back.
    pub fn suspend_game_focus(self) {
        let control = document().active_element().filter(|it| it.matches("main *") == Ok(true));
        if control.is_some() && document().has_focus() == Ok(true) {
            self.suspended_control.set_value(control);
            blur_active_element();
        }
    }
}

/// Focuses `element` without scrolling.
pub fn focus_element(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// Focuses the first element that matches `selector`.
pub fn focus_first_match(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        focus_element(&element);
    }
}

/// Call this before replacing a screen. Removing a focused control makes the browser lay out the
/// old screen and the new one together.
pub fn blur_active_element() {
    if let Some(element) = document().active_element() {
        _ = element.unchecked_ref::<HtmlElement>().blur();
    }
}

/// Scrolls the first element that matches `selector` into view, by the shortest distance.
pub fn scroll_into_view(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// A `keydown` handler that moves focus among the buttons of its element with the arrow keys.
pub fn handle_arrow_keys(event: KeyboardEvent) {
    let Some(group) = event.current_target() else { return };
    let buttons = select_all(group.unchecked_ref(), "button");
    let focused = document().active_element();
    let index = buttons.iter().position(|button| Some(button) == focused.as_ref());
    let offset = match event.key().as_str() {
        "ArrowRight" | "ArrowDown" => 1,
        "ArrowLeft" | "ArrowUp" => buttons.len().saturating_sub(1),
        _ => return,
    };
    if let Some(index) = index.filter(|_| !event.alt_key()) {
        event.prevent_default();
        _ = buttons[(index + offset) % buttons.len()].unchecked_ref::<HtmlElement>().focus();
    }
}

pub fn is_text_input(element: &Element) -> bool {
    element.matches("input, textarea, select") == Ok(true)
}

/// Returns the descendants of `root` that match `selector`.
pub fn select_all(root: &Element, selector: &str) -> Vec<Element> {
    let Ok(nodes) = root.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.get(index)).map(JsCast::unchecked_into).collect()
}

fn find_fallback(root: &Element) -> Option<Element> {
    let fallback = select_all(root, "[data-next]:not([data-next] *)").pop();
    // Focusing a text input would open a tablet's keyboard over the game.
    let fallback = fallback.filter(|element| !(is_text_input(element) && is_touch_screen()));
    fallback.or_else(|| select_all(root, "h1").pop())
}

fn is_body_focused() -> bool {
    document().active_element() == document().body().map(Into::into)
}

fn is_touch_screen() -> bool {
    window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches())
}
