use leptos::{html, prelude::*};
use on_target_engine::typed::NotANumber;
use web_sys::{Event, KeyboardEvent};

use super::shortcuts::{is_enter_key, register_enter_after_clicks};
use super::text_field::bind_value;
use crate::platform::word_list::{must_mask_text, use_word_list};

/// What is typed, which selects a tablet's on-screen keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EntryMode {
    /// The screen has its own keypad.
    Keypad,
    Digits,
    Word,
    Text,
    /// Several lines may be pasted, and Shift+Enter starts another.
    Multiline,
}

/// Renders the text input for an answer. Enter submits it. There is no `<form>`, because a
/// sandboxed frame never submits one.
#[component]
pub fn Entry(
    /// The accessible name.
    label: &'static str,
    #[prop(optional)] placeholder: &'static str,
    mode: EntryMode,
    #[prop(into)] text: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    #[prop(into)] on_submit: Callback<()>,
) -> impl IntoView {
    let word_list = use_word_list();
    register_enter_after_clicks(move || on_submit.run(()));
    let handle_keydown = move |event: KeyboardEvent| {
        if is_enter_key(&event) && !(mode == EntryMode::Multiline && event.shift_key()) {
            event.prevent_default();
            on_submit.run(());
        }
    };
    let is_masked = move || match mode {
        EntryMode::Word => word_list.must_mask_word(&text.read()),
        _ => must_mask_text(&text.read()),
    };
    let input_mode = match mode {
        EntryMode::Keypad => "none",
        EntryMode::Digits => "numeric",
        EntryMode::Word | EntryMode::Text | EntryMode::Multiline => "text",
    };
    let attributes = view! {
        <{..}
            class=move || if is_masked() { "field entry masked" } else { "field entry" }
            data-testid="entry"
            data-next=""
            aria-label=label
            placeholder=placeholder
            inputmode=input_mode
            enterkeyhint="go"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            on:input=move |event: Event| on_input.run(event_target_value(&event))
            on:keydown=handle_keydown
        />
    };

    if mode == EntryMode::Multiline {
        let field = NodeRef::<html::Textarea>::new();
        bind_value(field, text.into());
        view! { <textarea rows="1" {..attributes} node_ref=field /> }.into_any()
    } else {
        let field = NodeRef::<html::Input>::new();
        bind_value(field, text.into());
        view! { <input type="text" {..attributes} node_ref=field /> }.into_any()
    }
}

pub fn format_number_error(error: NotANumber) -> &'static str {
    match error {
        NotANumber::Blank => t!(entry_blank),
        NotANumber::Text => t!(entry_not_digits),
        NotANumber::NotWhole => t!(entry_not_whole),
        NotANumber::Grouping => t!(entry_two_numbers),
        NotANumber::TooLong => t!(entry_too_big),
    }
}
