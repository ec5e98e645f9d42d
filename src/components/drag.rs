//! Dragging with Pointer Events, for mouse, touch and pen alike. `press` handles taps.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::platform::events::listen;

/// A pointer must move further than this, in CSS pixels, to start a drag.
const DRAG_THRESHOLD: i32 = 10;

/// One pointer that is down on one item.
#[derive(Clone, Copy, PartialEq)]
pub struct Gesture {
    /// The caller's id for the item.
    pub item_index: usize,
    pub position: (i32, i32),
    pub is_over_target: bool,
    /// The greatest distance that it has reached from `origin`.
    max_distance: i32,
    pointer_id: i32,
    origin: (i32, i32),
}

#[derive(Clone, Copy)]
pub struct Drag(RwSignal<Vec<Gesture>>);

impl Drag {
    /// Calls `on_drop` with the index of an item that is released over the element that matches
    /// `target_selector`.
    pub fn new(target_selector: &'static str, on_drop: impl Fn(usize) + 'static) -> Self {
        let drag = Self(RwSignal::default());
        listen(&window(), ev::pointermove, move |event| {
            // With no button down, the release happened outside this page.
            if event.buttons() == 0 {
                drag.end_gesture(&event);
            } else {
                drag.update_gesture(&event, target_selector);
            }
        });
        listen(&window(), ev::pointerup, move |event| {
            let gesture = drag.update_gesture(&event, target_selector);
            let is_active = gesture == drag.get_active_gesture();
            drag.end_gesture(&event);
            if let Some(gesture) = gesture.filter(|gesture| is_active && gesture.is_over_target) {
                on_drop(gesture.item_index);
            }
        });
        listen(&window(), ev::pointercancel, move |event| drag.end_gesture(&event));
        listen(&window(), ev::blur, move |_| drag.cancel_gestures());
        listen(&window(), ev::keydown, move |_| drag.cancel_gestures());
        drag
    }

    /// Returns the gesture that has moved furthest, so that a finger resting on another item does
    /// not interrupt it.
    pub fn get_active_gesture(self) -> Option<Gesture> {
        let furthest = self.0.read().iter().copied().max_by_key(|gesture| gesture.max_distance);
        furthest.filter(|gesture| gesture.max_distance > DRAG_THRESHOLD)
    }

    /// Call this for a `pointerdown` on the item `item_index`.
    pub fn start_gesture(self, item_index: usize, event: &PointerEvent) {
        if event.button() != 0 {
            return;
        }
        let (position, pointer_id) = ((event.client_x(), event.client_y()), event.pointer_id());
        // Capture delivers the release even from outside the window or frame.
        if let Some(item) = event.current_target() {
            _ = item.unchecked_into::<Element>().set_pointer_capture(pointer_id);
        }
        self.end_gesture(event);
        self.0.write().push(Gesture {
            item_index,
            position,
            is_over_target: false,
            max_distance: 0,
            pointer_id,
            origin: position,
        });
    }

    fn end_gesture(self, event: &PointerEvent) {
        if let Some(index) = self.find_gesture_index(event) {
            self.0.write().remove(index);
        }
    }

    fn cancel_gestures(self) {
        self.0.maybe_update(|gestures| !std::mem::take(gestures).is_empty());
    }

    fn update_gesture(self, event: &PointerEvent, target_selector: &str) -> Option<Gesture> {
        let index = self.find_gesture_index(event)?;
        let mut gesture = self.0.read_untracked()[index];
        let (x, y) = (event.client_x(), event.client_y());
        let distance = (x - gesture.origin.0).abs().max((y - gesture.origin.1).abs());
        (gesture.position, gesture.max_distance) = ((x, y), gesture.max_distance.max(distance));
        if gesture.max_distance > DRAG_THRESHOLD {
            let bounds =
                document().query_selector(target_selector).ok()??.get_bounding_client_rect();
            gesture.is_over_target = (bounds.left()..bounds.right()).contains(&x.into())
                && (bounds.top()..bounds.bottom()).contains(&y.into());
        }
        self.0.write()[index] = gesture;
        Some(gesture)
    }

    fn find_gesture_index(self, event: &PointerEvent) -> Option<usize> {
        self.0.read_untracked().iter().position(|gesture| gesture.pointer_id == event.pointer_id())
    }
}
