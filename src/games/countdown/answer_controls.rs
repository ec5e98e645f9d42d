//! The entry and the buttons that submit a word or a method.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::countdown::Move;
use on_target_engine::numbers::AnswerForm;
use on_target_session::{Input, UiInput};

use super::buzzers::ignore_late_buzz;
use super::state::use_countdown;
use crate::components::button::{Appearance, Button};
use crate::components::entry::{Entry, EntryMode};
use crate::components::shortcuts::register_type_to_focus;
use crate::play::session::use_session;

#[component]
pub fn WordControls() -> impl IntoView {
    let state = use_countdown();
    let session = state.session;
    register_type_to_focus(|key| key.is_ascii_alphabetic());
    if let Some(colour) = state.get_round().buzzed().filter(|_| state.has_two_humans()) {
        ignore_late_buzz(state, colour.other());
    }

    view! {
        <div class="controls">
            <AnswerEntry
                label=t!(countdown_your_word)
                placeholder=t!(countdown_word_example)
                mode=EntryMode::Word
            />
            <Show when=move || state.may_buzz(Colour::Blue)>
                <Button
                    label=t!(countdown_buzz)
                    appearance=Appearance::Gold
                    on_click=move || state.play_move(Move::Buzz(Colour::Blue))
                />
            </Show>
            <Show when=move || state.with_game(|game| game.may_appeal())>
                <Button
                    label=t!(countdown_appeal)
                    on_click=move || state.play_move(Move::Appeal(session.text.get()))
                />
            </Show>
            <Button
                label=t!(countdown_submit)
                appearance=Appearance::Primary
                is_focus_fallback=false
                on_click=move || session.send_input(Input::Submit)
            />
        </div>
    }
    .into_any()
}

#[component]
pub fn MethodControls() -> impl IntoView {
    let state = use_countdown();
    register_type_to_focus(can_start_method);
    let is_bracket_row = state.get_answer_form() == AnswerForm::Brackets;
    let uses_simple_wording = state.is_junior() || is_bracket_row;
    let placeholder = if is_bracket_row {
        t!(brackets_example)
    } else if uses_simple_wording {
        t!(countdown_junior_example)
    } else {
        t!(countdown_method_example)
    };
    let format_label = move || match state.get_tapped_value().map(|value| value.to_string()) {
        Some(value) if uses_simple_wording => t!(countdown_answer_value, value),
        Some(value) => t!(countdown_declare_value, value),
        None if uses_simple_wording => t!(countdown_answer).into(),
        None => t!(countdown_declare).into(),
    };

    view! {
        <div class="controls">
            <AnswerEntry label=t!(countdown_your_method) placeholder mode=EntryMode::Multiline />
            <Button
                label=format_label
                appearance=Appearance::Primary
                class="declare"
                is_focus_fallback=false
                test_id="declare"
                on_click=move || state.session.send_input(Input::Submit)
            />
        </div>
    }
    .into_any()
}

/// Renders an `Entry` that edits and submits the session's text.
#[component]
pub fn AnswerEntry(
    label: &'static str,
    placeholder: &'static str,
    mode: EntryMode,
) -> impl IntoView {
    let session = use_session();

    view! {
        <Entry
            label
            placeholder
            mode
            text=session.text
            on_input=move |text: String| session.send_input(UiInput::SetText(text))
            on_submit=move || session.send_input(Input::Submit)
        />
    }
}

pub fn can_start_method(character: char) -> bool {
    character.is_ascii_digit() || character == '('
}
