use leptos::prelude::*;
use on_target_session::Clock;

use super::button::{Appearance, Button};
use super::icon::{Glyph, Icon};

/// Renders a clock that pauses on a click. It updates once a second, because a continuous
/// animation would be restyled and painted in every frame.
#[component]
pub fn ClockDial(
    #[prop(into)] clock: Signal<Clock>,
    #[prop(into)] on_toggle_pause: Callback<()>,
) -> impl IntoView {
    let get_seconds_left =
        move || clock.with(|clock| clock.limit_seconds.saturating_sub(clock.used_seconds));
    let is_paused = move || clock.get().is_paused;
    let format_style =
        move || format!("--used:{}deg", 360 - get_seconds_left() * 360 / clock.get().limit_seconds);

    view! {
        <div class="clock">
            <Button
                label=t!(clock_pause)
                appearance=Appearance::Custom
                class="clock-button"
                is_pressed=is_paused
                on_click=on_toggle_pause
            >
                <span class="dial" style=format_style>
                    <Show when=is_paused fallback=move || view! { <b data-left=get_seconds_left /> }>
                        <Icon glyph=Glyph::PLAY />
                    </Show>
                </span>
            </Button>
            <TimerText seconds=get_seconds_left test_id="clock" />
        </div>
    }
    .into_any()
}

/// Renders a timer that cannot be paused, such as the time to answer after a buzz.
#[component]
pub fn AnswerTimer(#[prop(into)] seconds: Signal<u32>) -> impl IntoView {
    view! {
        <div class="clock">
            <span class="dial" style="--used:0deg">
                <b data-left=move || seconds.get() />
            </span>
            <TimerText seconds test_id="time-to-answer" />
        </div>
    }
    .into_any()
}

#[component]
fn TimerText(#[prop(into)] seconds: Signal<u32>, test_id: &'static str) -> impl IntoView {
    let format_text = move || t!(clock_left, seconds = seconds.get());
    view! { <span class="unseen" role="timer" data-testid=test_id prop:textContent=format_text /> }
        .into_any()
}
