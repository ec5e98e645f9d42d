//! The controls that declare a length or a number when time is up. A declaration is binding, and
//! they appear while the player is typing or tapping, so that input must not trigger them.

use leptos::prelude::*;
use on_target_engine::countdown::{Move, Table};
use on_target_engine::letters::SHORTEST;
use on_target_session::games::countdown::CountdownInput;

use super::state::use_countdown;
use crate::components::button::{Appearance, Button};
use crate::components::entry::{Entry, EntryMode};
use crate::components::press::create_activation_delay;
use crate::components::shortcuts::{register_shortcuts, register_type_to_focus};

#[component]
pub fn DeclarationControls() -> impl IntoView {
    let state = use_countdown();
    let was_typing = !state.session.text.read().is_empty();
    let (class, controls, takes_focus) = match state.get_round().table() {
        Table::Letters(rack) => {
            let max_length = rack.letters().len();
            ("controls answers", view! { <LengthButtons max_length /> }.into_any(), true)
        }
        _ => ("controls", view! { <NumberDeclaration was_typing /> }.into_any(), was_typing),
    };

    // The row itself takes focus, which discards the rest of a word or method, and its Enter.
    view! {
        <div
            class=class
            role="group"
            aria-label=t!(countdown_your_declaration)
            tabindex="-1"
            data-next=takes_focus.then_some("")
        >
            {controls}
        </div>
    }
    .into_any()
}

#[component]
fn LengthButtons(max_length: usize) -> impl IntoView {
    let (state, is_delayed) = (use_countdown(), create_activation_delay());
    let declare_length = move |length| state.play_move(Move::Declare(length));
    let round = state.get_round();
    let opponent_length = round.phase().player().and_then(|it| round.declared(it.other()));
    register_shortcuts(move |key| {
        let is_accepted = |&length: &u64| !is_delayed.get() || Some(length) != opponent_length;
        key.parse().ok().filter(is_accepted).map(declare_length).is_some()
    });
    let typed_length = state.session.text.read().trim().chars().count();
    let render_button = move |length: usize| {
        let appearance =
            if length == typed_length { Appearance::Primary } else { Appearance::Regular };
        view! {
            <Button
                label=t!(countdown_length, length)
                appearance
                is_focus_fallback=false
                is_disabled=is_delayed
                on_click=move || declare_length(length as u64)
            >
                <span>{length.to_string()}</span>
            </Button>
        }
    };

    (SHORTEST..=max_length).map(render_button).collect_view()
}

#[component]
fn NumberDeclaration(was_typing: bool) -> impl IntoView {
    let state = use_countdown();
    if !was_typing {
        register_type_to_focus(|key| key.is_ascii_digit());
    }
    let (text, is_delayed) = (RwSignal::new(String::new()), create_activation_delay());
    let submit_text = move || state.session.send_input(CountdownInput::Declare(text.get()));
    let get_tapped_value = move || {
        let method = state.get_round().method_on_board().filter(|_| text.read().is_empty());
        method.map(|method| method.value())
    };
    let format_label = move || match get_tapped_value() {
        Some(value) => t!(countdown_declare_value, value = value.to_string()),
        None => t!(countdown_declare).into(),
    };
    let declare_number = move || match get_tapped_value() {
        Some(value) => state.play_move(Move::Declare(value)),
        None => submit_text(),
    };

    view! {
        <Entry
            label=t!(countdown_number_made)
            placeholder=t!(countdown_number_made)
            mode=EntryMode::Digits
            text
            on_input=move |typed: String| text.set(typed)
            on_submit=submit_text
        />
        <Button
            label=format_label
            appearance=Appearance::Primary
            is_focus_fallback=false
            is_disabled=is_delayed
            on_click=declare_number
        />
    }
}
