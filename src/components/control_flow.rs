//! Control flow that complements `Show` and `For`.

use std::sync::Arc;

use leptos::prelude::*;

use crate::platform::events::set_timeout;

/// Mounts `children` anew, with new elements and state, each time that `value` changes.
///
/// Signals that `children` reads while it is built are not tracked.
#[component]
pub fn Keyed<T, V>(
    value: impl Fn() -> T + Send + Sync + 'static,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let value = ArcMemo::new(move |_| value());
    let tracked_value = value.clone();
    remount_on_change(
        Box::new(move || tracked_value.with(|_| ())),
        Arc::new(move || children(value.get_untracked()).into_any()),
    )
}

/// Requests that a [`Remount`] mount its children anew.
#[derive(Clone, Copy, Default)]
pub struct Remounter {
    trigger: Trigger,
    is_pending: StoredValue<bool>,
}

impl Remounter {
    pub fn request_remount(self) {
        self.is_pending.set_value(true);
        self.trigger.notify();
    }

    /// Returns whether the mounted children are about to be replaced, and so must not act.
    pub fn is_pending(self) -> bool {
        self.is_pending.get_value()
    }
}

/// Mounts `children` anew at each request of `remounter`. Signals that `children` reads while it is
/// built are not tracked.
#[component]
pub fn Remount(remounter: Remounter, children: ChildrenFn) -> impl IntoView {
    let track = move || {
        remounter.trigger.track();
        remounter.is_pending.set_value(false);
    };
    remount_on_change(Box::new(track), children)
}

/// Mounts `children` for each index below `count`, one per task, so that input is handled between.
#[component]
pub fn Incremental<V: IntoView + 'static>(
    count: usize,
    children: impl Fn(usize) -> V + Clone + Send + Sync + 'static,
) -> impl IntoView {
    let mounted_count = RwSignal::new(count.min(1));
    Effect::new(move || {
        if mounted_count.get() < count {
            set_timeout(0, move || *mounted_count.write() += 1);
        }
    });
    view! { <For each=move || 0..mounted_count.get() key=|index| *index children /> }.into_any()
}

fn remount_on_change(track: Box<dyn Fn() + Send + Sync>, children: ChildrenFn) -> AnyView {
    let render = move || {
        track();
        let children = children.clone();
        // Leptos patches a plain view in place, but replaces a reactive one.
        move || untrack(|| children())
    };
    render.into_any()
}
