//! Tracks each finger, pen and mouse from `pointerdown` to `pointerup`. Distances are in CSS pixels.

use web_sys::{Element, MouseEvent, PointerEvent};

use super::control::{DOUBLE_PRESS_INTERVAL_MS, PressBehavior};
use super::double_tap::{Position, PressStart};
use crate::platform::events::get_target_element;

/// Every browser dispatches a click for a lone finger that moves less than this.
const MAX_NATIVE_CLICK_DISTANCE: f64 = 6.0;
/// A finger that moves no further than this is tapping, even if it leaves the control.
const MAX_TAP_DISTANCE: f64 = 24.0;
/// A double click that moves this far on a trackpad reaches the page as two single clicks.
const MAX_DOUBLE_CLICK_DISTANCE: f64 = 10.0;

/// Every browser dispatches a click for a lone finger that is released sooner than this.
const MAX_NATIVE_CLICK_DURATION_MS: f64 = 300.0;
/// A finger that is down for longer than this was resting, and presses nothing on release.
const MAX_PRESS_DURATION_MS: f64 = 4000.0;
/// The same for a finger that went down during another's press, which may be the other thumb.
const MAX_OVERLAPPING_PRESS_DURATION_MS: f64 = 500.0;

#[derive(Default)]
pub struct PointerState {
    active_contacts: Vec<Contact>,
    /// The contact that was just released, which the browser's own click may follow.
    released_contact: Option<Contact>,
    /// The last accepted press, and the time at which it or its latest duplicate ended.
    last_press: Option<(PressStart, f64)>,
    has_typed_since_press: bool,
}

pub struct Contact {
    pointer_id: i32,
    pointer_type: String,
    target: Element,
    start_time_ms: f64,
    max_duration_ms: f64,
    /// It is `None` once this contact has pressed, or can no longer press.
    press_start: Option<PressStart>,
    started_on_disabled_control: bool,
    /// Whether the browser is sure to dispatch a click for it.
    expects_native_click: bool,
    is_dragging: bool,
}

impl Contact {
    fn is_mouse(&self) -> bool {
        self.pointer_type == "mouse"
    }
}

impl PointerState {
    /// Handles `pointerdown`. Returns the buzzer to click, if one was pressed.
    pub fn start_contact(&mut self, event: &PointerEvent) -> Option<Element> {
        self.released_contact = None;
        let target = get_target_element(event).filter(|_| event.button() == 0)?;
        let press_start = PressStart::new(Position::from_event(event), &target);
        let is_buzzer = press_start.has_behavior(PressBehavior::Buzzer);
        // A release outside the frame may be missed, but a primary pointer is the only one of its type.
        self.active_contacts
            .retain(|other| other.pointer_type != event.pointer_type() || !event.is_primary());
        self.active_contacts.iter_mut().for_each(|other| other.expects_native_click = false);
        let is_palm = self.active_contacts.iter().any(|other| other.is_dragging);
        let mut contact = Contact {
            pointer_id: event.pointer_id(),
            pointer_type: event.pointer_type(),
            target,
            start_time_ms: event.time_stamp(),
            max_duration_ms: MAX_PRESS_DURATION_MS,
            started_on_disabled_control: press_start.is_on_disabled_control(),
            press_start: (!is_palm).then_some(press_start),
            expects_native_click: self.active_contacts.is_empty(),
            is_dragging: false,
        };
        let buzzer = is_buzzer.then(|| self.consume_press(&mut contact, event)).flatten();
        self.active_contacts.push(contact);
        buzzer
    }

    /// Handles `pointermove`.
    pub fn move_contact(&mut self, event: &PointerEvent) {
        let Some(index) = self.find_contact_index(event) else { return };
        let contact = &mut self.active_contacts[index];
        let Some(start) = &contact.press_start else { return };
        let position = Position::from_event(event);
        let distance = position.distance_to(start.position);
        let is_draggable = start.has_behavior(PressBehavior::Draggable);
        let is_on_control = start.control.as_ref().is_some_and(|it| it.contains(position));
        contact.expects_native_click &= distance < MAX_NATIVE_CLICK_DISTANCE;
        // The browser decides whether a mouse returned to the control before its release.
        if distance > MAX_TAP_DISTANCE && !is_on_control && (is_draggable || !contact.is_mouse()) {
            contact.press_start = None;
            contact.is_dragging = is_draggable && !contact.started_on_disabled_control;
            if contact.is_dragging {
                self.active_contacts.iter_mut().for_each(|other| other.max_duration_ms = 0.0);
            }
        }
    }

    /// Handles `pointerup`. Returns the control to click, if the browser may not click it.
    pub fn release_contact(&mut self, event: &PointerEvent) -> Option<Element> {
        self.move_contact(event);
        let mut contact = self.remove_contact(event)?;
        let duration_ms = event.time_stamp() - contact.start_time_ms;
        if duration_ms > contact.max_duration_ms && !contact.is_mouse() {
            contact.press_start = None;
        }
        // Safari allows sound, copying and full screen most reliably in a native click.
        let has_native_click = contact.is_mouse()
            || contact.expects_native_click && duration_ms < MAX_NATIVE_CLICK_DURATION_MS;
        let control = (!has_native_click).then(|| self.consume_press(&mut contact, event));
        self.released_contact = Some(contact);
        control.flatten()
    }

    pub fn remove_contact(&mut self, event: &PointerEvent) -> Option<Contact> {
        self.find_contact_index(event).map(|index| self.active_contacts.remove(index))
    }

    /// Returns whether the browser's click `event` is intended.
    pub fn accept_click(&mut self, event: &MouseEvent) -> bool {
        let contact = self.released_contact.take();
        contact.is_none_or(|mut contact| self.consume_press(&mut contact, event).is_some())
    }

    pub fn is_unintended_mouse_down(&self, event: &MouseEvent) -> bool {
        let mouse = self.active_contacts.iter().find(|contact| contact.is_mouse());
        mouse.or(self.released_contact.as_ref()).is_some_and(|contact| {
            contact.press_start.is_none() || self.is_duplicate_press(contact, event)
        })
    }

    pub fn has_touch_contact(&self) -> bool {
        self.active_contacts.iter().chain(&self.released_contact).any(|it| !it.is_mouse())
    }

    pub fn record_typing(&mut self) {
        self.has_typed_since_press = true;
    }

    pub fn get_last_pressed_control(&self) -> Option<Element> {
        let (start, _) = self.last_press.as_ref().filter(|_| !self.has_typed_since_press)?;
        Some(start.control.as_ref()?.element.clone())
    }

    fn find_contact_index(&self, event: &PointerEvent) -> Option<usize> {
        self.active_contacts.iter().position(|contact| contact.pointer_id == event.pointer_id())
    }

    /// Uses the one press of `contact`, and returns the pressed element if the press is accepted.
    fn consume_press(&mut self, contact: &mut Contact, event: &MouseEvent) -> Option<Element> {
        let (is_duplicate, now_ms) = (self.is_duplicate_press(contact, event), event.time_stamp());
        let start = contact.press_start.take()?;
        if let Some((_, end_time_ms)) = self.last_press.as_mut().filter(|_| is_duplicate) {
            *end_time_ms = now_ms;
            return None;
        }
        let element = start.control.as_ref().map_or(&contact.target, |it| &it.element).clone();
        let was_enabled_during_press =
            contact.started_on_disabled_control && !start.is_on_disabled_control();
        if !element.is_connected() || was_enabled_during_press {
            return None;
        }
        if start.control.is_some() {
            for other in &mut self.active_contacts {
                let started_later = other.start_time_ms > contact.start_time_ms;
                let limit_ms = if started_later { MAX_OVERLAPPING_PRESS_DURATION_MS } else { 0.0 };
                other.max_duration_ms = other.max_duration_ms.min(limit_ms);
            }
        }
        (self.last_press, self.has_typed_since_press) = (Some((start, now_ms)), false);
        Some(element)
    }

    fn is_duplicate_press(&self, contact: &Contact, event: &MouseEvent) -> bool {
        let (Some(second), Some((first, end_time_ms))) = (&contact.press_start, &self.last_press)
        else {
            return false;
        };
        let is_within_interval = contact.start_time_ms - end_time_ms < DOUBLE_PRESS_INTERVAL_MS
            && !self.has_typed_since_press;
        // A mouse that has not moved uses the system's double-click setting.
        let distance = second.position.distance_to(first.position);
        let has_drifted = (1.0..=MAX_DOUBLE_CLICK_DISTANCE).contains(&distance);
        let is_quick = match contact.is_mouse() {
            true => event.detail() > 1 || is_within_interval && has_drifted,
            false => is_within_interval,
        };
        is_quick && second.is_duplicate_of(first)
    }
}
