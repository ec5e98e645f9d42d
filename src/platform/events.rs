//! Listeners, timers and observers. Each stops when the current reactive owner is cleaned up: when
//! its component is unmounted, or its effect runs again.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::{Interval, Timeout};
use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, EventTarget, MutationObserver, MutationObserverInit, ResizeObserver,
};

/// Calls `handler` for each `event` on `target`.
pub fn listen<E>(target: &EventTarget, event: E, mut handler: impl FnMut(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast>,
{
    let handler = Box::new(move |event: Event| handler(event.unchecked_into()));
    add_listener(target, event.name().into_owned(), EventListenerPhase::Bubble, handler);
}

/// Calls `handler` for each `event` in the document, before any element receives it.
///
/// It listens on the document, so a listener on the window, such as a test driver's, still sees a
/// buzzer before its press has replaced it.
pub fn listen_in_capture_phase<E>(event: E, mut handler: impl FnMut(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast>,
{
    let handler = Box::new(move |event: Event| handler(event.unchecked_into()));
    add_listener(&document(), event.name().into_owned(), EventListenerPhase::Capture, handler);
}

/// Calls `callback` once after `delay_ms`.
pub fn set_timeout(delay_ms: u32, mut callback: impl FnMut() + 'static) {
    fn start_timer(delay_ms: u32, mut callback: Box<dyn FnMut(())>) {
        StoredValue::new_local(Timeout::new(delay_ms, move || callback(())));
    }
    start_timer(delay_ms, bind_to_owner(Box::new(move |()| callback())));
}

/// Calls `callback` every `interval_ms`.
pub fn set_interval(interval_ms: u32, mut callback: impl FnMut() + 'static) {
    fn start_timer(interval_ms: u32, mut callback: Box<dyn FnMut(())>) {
        StoredValue::new_local(Interval::new(interval_ms, move || callback(())));
    }
    start_timer(interval_ms, bind_to_owner(Box::new(move |()| callback())));
}

/// Calls `callback` once `element` has a size, and whenever that size changes.
pub fn observe_size(element: &Element, mut callback: impl FnMut() + 'static) {
    let callback = create_closure(Box::new(move |()| callback()));
    if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
        observer.observe(element);
        let disconnect = Box::new(move || observer.disconnect());
        StoredValue::new_local(Observation { disconnect, _callback: callback });
    }
}

/// Calls `callback` whenever a descendant node of `element` is added or removed.
pub fn observe_descendants(element: &Element, mut callback: impl FnMut() + 'static) {
    let callback = create_closure(Box::new(move |()| callback()));
    if let Ok(observer) = MutationObserver::new(callback.as_ref().unchecked_ref()) {
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        _ = observer.observe_with_options(element, &options);
        let disconnect = Box::new(move || observer.disconnect());
        StoredValue::new_local(Observation { disconnect, _callback: callback });
    }
}

/// Returns the target of `event` if it is an element.
pub fn get_target_element(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// An observer that is disconnected on drop.
struct Observation {
    disconnect: Box<dyn Fn()>,
    _callback: Closure<dyn FnMut()>,
}

impl Drop for Observation {
    fn drop(&mut self) {
        (self.disconnect)();
    }
}

fn add_listener(
    target: &EventTarget,
    event_name: String,
    phase: EventListenerPhase,
    handler: Box<dyn FnMut(Event)>,
) {
    let mut handler = bind_to_owner(handler);
    let options = EventListenerOptions { phase, passive: false };
    StoredValue::new_local(EventListener::new_with_options(
        target,
        event_name,
        options,
        move |event| handler(event.clone()),
    ));
}

fn create_closure(callback: Box<dyn FnMut(())>) -> Closure<dyn FnMut()> {
    let mut callback = bind_to_owner(callback);
    Closure::new(move || callback(()))
}

/// Makes `callback` run under the current owner, so that it can read context, and untracked, because
/// an event can be dispatched inside an effect that must not depend on what `callback` reads.
fn bind_to_owner<T: 'static>(mut callback: Box<dyn FnMut(T)>) -> Box<dyn FnMut(T)> {
    // The owner stores the callback, so a strong reference would be a cycle.
    let owner = Owner::current().map(|owner| owner.downgrade());
    Box::new(move |argument| {
        if let Some(owner) = owner.as_ref().and_then(|owner| owner.upgrade()) {
            owner.with(|| untrack(|| callback(argument)));
        }
    })
}
