//! Filters every press before any control receives it.
//!
//! It drops unintended input: the second half of a double tap, a key's auto-repeat, a palm. It also
//! dispatches the click that a browser omits for a finger that is not alone, slides or lingers. So a
//! control handles only `click`, and opts out with a [`PressBehavior`].

mod control;
mod double_tap;
mod keys;
mod pointer_events;
mod pointer_state;

use leptos::prelude::*;
use web_sys::Element;

pub use self::control::PressBehavior;
use self::keys::Keystroke;
use self::pointer_state::PointerState;
use crate::platform::events::set_timeout;

/// Long enough to miss a finger that was already moving when a control appeared.
const ACTIVATION_DELAY_MS: u32 = 700;

#[derive(Clone, Copy)]
pub struct PressFilter {
    pointers: StoredValue<PointerState, LocalStorage>,
    last_keystroke: StoredValue<Option<Keystroke>, LocalStorage>,
}

pub fn use_press_filter() -> PressFilter {
    expect_context()
}

impl PressFilter {
    /// Starts filtering the document's events.
    pub fn new() -> Self {
        let filter =
            Self { pointers: StoredValue::default(), last_keystroke: StoredValue::default() };
        pointer_events::register_listeners(filter.pointers);
        keys::register_listeners(filter.last_keystroke);
        filter
    }

    /// Returns whether the key that is going down was also the previous input, a moment ago.
    pub fn is_double_keystroke(self) -> bool {
        self.last_keystroke.read_value().as_ref().is_some_and(|keystroke| keystroke.is_double)
    }

    /// Returns the control that a pointer last pressed, unless a key has been pressed since.
    pub fn get_last_pressed_control(self) -> Option<Element> {
        self.pointers.read_value().get_last_pressed_control()
    }
}

/// Returns a signal that is true for a short delay. It disables controls that a timer has mounted
/// under fingers that were aiming at something else.
pub fn create_activation_delay() -> Signal<bool> {
    let is_delayed = RwSignal::new(true);
    set_timeout(ACTIVATION_DELAY_MS, move || is_delayed.set(false));
    is_delayed.into()
}
