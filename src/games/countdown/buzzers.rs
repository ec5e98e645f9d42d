//! The buzzers of a conundrum between two human players.

use leptos::{ev, prelude::*};
use on_target_engine::Colour;
use on_target_engine::countdown::{Move, Table};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::state::{CountdownState, use_countdown};
use crate::components::button::Button;
use crate::components::dialog::use_dialog;
use crate::components::press::PressBehavior;
use crate::components::shortcuts::register_shortcuts;
use crate::i18n::get_colour_id;
use crate::platform::events::{listen_in_capture_phase, set_timeout};

/// After this, the other player's key counts as a letter of the answer, if the scramble has it.
const LATE_BUZZ_TIMEOUT_MS: u32 = 1000;

/// Renders each player's buzzer, and registers its key.
#[component]
pub fn Buzzers() -> impl IntoView {
    let state = use_countdown();
    register_shortcuts(move |key| {
        let colour = Colour::BOTH.into_iter().find(|&colour| get_buzzer_key(colour) == key);
        colour.map(|colour| state.play_move(Move::Buzz(colour))).is_some()
    });
    let render_buzzer = move |colour| {
        let (name, key) = (state.get_player_name(colour), get_buzzer_key(colour));
        let class = if colour == Colour::Blue { "buzzer blue" } else { "buzzer red" };
        view! {
            <Button
                label=t!(countdown_buzzer, name, key = key.to_ascii_uppercase())
                class
                press_behavior=PressBehavior::Buzzer
                test_id=format!("buzzer-{}", get_colour_id(colour))
                is_disabled=move || !state.may_buzz(colour)
                on_click=move || state.play_move(Move::Buzz(colour))
            />
        }
    };

    view! { <div class="controls answers">{Colour::BOTH.map(render_buzzer)}</div> }.into_any()
}

/// Stops the buzzer key of the player with `colour`, who buzzed second, from typing in the entry.
pub fn ignore_late_buzz(state: CountdownState, colour: Colour) {
    let (dialog, key) = (use_dialog(), get_buzzer_key(colour));
    let is_in_scramble = match state.get_round().table() {
        Table::Conundrum(conundrum) => conundrum.scramble().letters().contains(key),
        _ => false,
    };
    let is_ignored = StoredValue::new(true);
    set_timeout(LATE_BUZZ_TIMEOUT_MS, move || is_ignored.set_value(!is_in_scramble));
    listen_in_capture_phase(ev::keydown, move |event| {
        // Autofill dispatches a `keydown` that is a plain `Event`.
        let is_buzzer_key = event.is_instance_of::<KeyboardEvent>()
            && event.key().eq_ignore_ascii_case(key)
            && !(event.ctrl_key() || event.meta_key());
        if is_buzzer_key && is_ignored.get_value() && !dialog.is_open() {
            event.prevent_default();
        }
    });
}

fn get_buzzer_key(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => "a",
        Colour::Red => "l",
    }
}
