//! Distinguishes the second half of a double tap from a quick deliberate press. Distances are in
//! CSS pixels.

use leptos::prelude::document;
use web_sys::{Element, MouseEvent};

use super::control::{CONTROL_SELECTOR, PressBehavior};
use crate::platform::focus::select_all;

/// Taps this close had the same aim, whichever controls they hit.
const SAME_POSITION_DISTANCE: f64 = 16.0;
/// How far a child's second tap may be from the first.
const MAX_DOUBLE_TAP_DISTANCE: f64 = 48.0;
/// A control that has shifted less than this, as one does when hovered or pressed, has not moved.
const MIN_CONTROL_MOVEMENT: f64 = 8.0;

#[derive(Clone, Copy)]
pub struct Position(f64, f64);

impl Position {
    pub fn from_event(event: &MouseEvent) -> Self {
        Self(event.client_x().into(), event.client_y().into())
    }

    pub fn distance_to(self, other: Self) -> f64 {
        (self.0 - other.0).abs().max((self.1 - other.1).abs())
    }
}

/// A control and its bounds at one time.
pub struct MeasuredControl {
    pub element: Element,
    centre: Position,
    half_size: Position,
}

impl MeasuredControl {
    fn new(element: Element) -> Self {
        let bounds = element.get_bounding_client_rect();
        let half_size = Position(bounds.width() / 2.0, bounds.height() / 2.0);
        let centre = Position(bounds.left() + half_size.0, bounds.top() + half_size.1);
        Self { element, centre, half_size }
    }

    pub fn contains(&self, position: Position) -> bool {
        (position.0 - self.centre.0).abs() <= self.half_size.0
            && (position.1 - self.centre.1).abs() <= self.half_size.1
    }
}

/// Where a pointer went down, and the controls that were visible then.
pub struct PressStart {
    pub position: Position,
    pub control: Option<MeasuredControl>,
    visible_controls: Vec<MeasuredControl>,
}

impl PressStart {
    pub fn new(position: Position, target: &Element) -> Self {
        let dialog = document().query_selector("dialog[open]").ok().flatten();
        let root = dialog.or_else(|| document().document_element());
        // Measuring the thousands of controls in a long grid would force their layout.
        let selector = format!(":is({CONTROL_SELECTOR}):not(.far-block *)");
        let controls = root.map(|root| select_all(&root, &selector)).unwrap_or_default();
        Self {
            position,
            control: target.closest(CONTROL_SELECTOR).ok().flatten().map(MeasuredControl::new),
            visible_controls: controls.into_iter().map(MeasuredControl::new).collect(),
        }
    }

    pub fn has_behavior(&self, behavior: PressBehavior) -> bool {
        self.control.as_ref().is_some_and(|control| behavior.applies_to(&control.element))
    }

    pub fn is_on_disabled_control(&self) -> bool {
        self.control.as_ref().is_some_and(|control| control.element.has_attribute("aria-disabled"))
    }

    /// Returns whether this press, which quickly followed `first`, is an unintended repeat of it.
    pub fn is_duplicate_of(&self, first: &Self) -> bool {
        let distance = self.position.distance_to(first.position);
        let is_same_position = distance <= SAME_POSITION_DISTANCE;
        let is_in_range = distance <= MAX_DOUBLE_TAP_DISTANCE;
        let Some(control) = &self.control else { return is_same_position };
        let was_visible = first.visible_controls.iter().any(|earlier| {
            earlier.element == control.element
                && earlier.centre.distance_to(control.centre) < MIN_CONTROL_MOVEMENT
        });
        if was_visible && self.has_behavior(PressBehavior::Rapid) {
            return false;
        }
        let has_same_target = first.control.as_ref().is_some_and(|pressed| {
            pressed.element == control.element
                || is_same_position
                || is_in_range && pressed.contains(self.position)
        });
        // The slower of two players presses far away, on whatever has replaced their own buzzer.
        let may_be_duplicate = is_in_range || first.has_behavior(PressBehavior::Buzzer);
        has_same_target || may_be_duplicate && !was_visible
    }
}
