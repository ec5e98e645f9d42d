//! An animated hand that shows how a game is played, once per device. The game accepts input
//! throughout, and any input ends the demonstration.

use leptos::{ev, prelude::*};
use on_target_session::preferences::Preference;

use super::session::SessionHandle;
use crate::platform::device::use_device;
use crate::platform::events::{listen_in_capture_phase, set_timeout};

const HAND_SVG: &str = r#"<svg viewBox="0 0 48 60"><path d="M16 4a4.5 4.5 0 019 0v19l14 3c4 1 6 4 5 9l-2 13c-1 6-5 10-11 10h-7c-4 0-7-2-9-5L4 37c-3-5 3-9 7-5l5 5z"/></svg>"#;
/// The time that the hand takes to move to a control.
const MOVE_DURATION_MS: u32 = 800;
/// The delay before a control is measured, by which it has been laid out.
const LAYOUT_DELAY_MS: u32 = 50;

/// The hand moves to the control that matches `selector`, taps it, and waits for `pause_ms`.
pub struct DemonstrationTap {
    pub selector: String,
    pub pause_ms: u32,
}

#[derive(Clone, Copy)]
pub struct Demonstration {
    taps: StoredValue<Vec<DemonstrationTap>>,
    /// Each tap has two phases: the move, and then the pause. It is `None` unless running.
    phase_index: RwSignal<Option<usize>>,
}

impl Demonstration {
    /// Starts if `preference` is enabled and the game has not begun. Only then is `create_taps`
    /// called. `preference` is disabled at the end.
    pub fn new(
        session: SessionHandle,
        preference: Preference,
        create_taps: &dyn Fn() -> Vec<DemonstrationTap>,
    ) -> Self {
        let (device, session) = (use_device(), session.get_session());
        let should_start = preference.is_enabled(&device)
            && session.log().is_empty()
            && session.get_human_to_move().is_some();
        let taps = if should_start { create_taps() } else { Vec::new() };
        let phase_index = RwSignal::new((!taps.is_empty()).then_some(0));
        let taps = StoredValue::new(taps);
        let finish = move || {
            phase_index.set(None);
            preference.set_enabled(false, &device);
        };
        Effect::new(move || {
            let Some(index) = phase_index.get() else { return };
            let Some(pause_ms) = taps.read_value().get(index / 2).map(|tap| tap.pause_ms) else {
                return untrack(finish);
            };
            let duration_ms = if index % 2 == 0 { MOVE_DURATION_MS } else { pause_ms };
            set_timeout(duration_ms, move || phase_index.set(Some(index + 1)));
            for name in ["pointerdown", "keydown", "click", "input"] {
                listen_in_capture_phase(ev::Custom::<ev::Event>::new(name), move |_| finish());
            }
        });
        Self { taps, phase_index }
    }

    /// Returns how many taps have been shown, or `None` if it is not running.
    pub fn count_shown_taps(self) -> Option<usize> {
        self.phase_index.get().map(|index| index.div_ceil(2))
    }
}

#[component]
pub fn DemonstrationHand(demonstration: Demonstration) -> impl IntoView {
    let Demonstration { taps, phase_index } = demonstration;
    let position = RwSignal::new(None);
    Effect::new(move || {
        let Some(index) = phase_index.get() else { return };
        set_timeout(LAYOUT_DELAY_MS, move || {
            let centre =
                taps.read_value().get(index / 2).and_then(|tap| find_centre(&tap.selector));
            if centre.is_some() {
                position.set(centre);
            }
        });
    });
    let format_style =
        move || position.get().map(|(x, y)| format!("transform:translate({x}px,{y}px)"));

    view! {
        <Show when=move || phase_index.get().is_some()>
            <div
                class="showing-hand"
                class:down=move || phase_index.get().is_some_and(|index| index % 2 == 1)
                style=format_style
                aria-hidden="true"
                data-testid="demonstration"
                inner_html=HAND_SVG
            />
        </Show>
    }
    .into_any()
}

fn find_centre(selector: &str) -> Option<(i32, i32)> {
    let bounds = document().query_selector(selector).ok()??.get_bounding_client_rect();
    let (x, y) = (bounds.left() + bounds.width() / 2.0, bounds.top() + bounds.height() / 2.0);
    Some((x as i32, y as i32))
}
