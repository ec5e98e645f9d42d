//! The inputs with which a student writes brackets: keys for an expression, and a row to bracket.

use leptos::prelude::*;
use on_target_engine::numbers::{Key, Operation, Pair, Puzzle, Slot};
use on_target_session::UiInput;
use on_target_session::games::countdown::CountdownInput;

use super::state::use_countdown;
use super::step_input::get_operation_name;
use super::tiles::format_tile_class;
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button, format_aria_boolean};
use crate::components::icon::{Glyph, Icon};
use crate::components::press::PressBehavior;
use crate::platform::focus::handle_arrow_keys;
use crate::platform::word_list::must_mask_text;

/// Renders the expression so far, and the keys that write it.
#[component]
pub fn ExpressionInput(puzzle: Puzzle) -> impl IntoView {
    let state = use_countdown();
    let (session, tiles) = (state.session, puzzle.tiles().to_vec());
    let operations = puzzle.operations().list();
    let used_tiles = Memo::new(move |_| puzzle.tiles_used(&session.text.get()));
    let render_tile = move |(index, value): (usize, u64)| {
        let is_used = move || used_tiles.read()[index] && state.may_answer();
        let on_click = move || session.send_input(CountdownInput::PressKey(Key::Tile(index)));
        view! { <NumberButton index value is_used on_click /> }
    };
    let render_operator = |&operation: &Operation| {
        view! { <KeyButton label=get_operation_name(operation) key=Key::Sign(operation) /> }
    };
    let get_visible_text = move || {
        let text = Some(session.text.get());
        text.filter(|text| state.may_answer() && !must_mask_text(text)).unwrap_or_default()
    };

    // A screen reader reads the expression from the entry.
    view! {
        <p class="written" aria-hidden="true" translate="no" prop:textContent=get_visible_text />
        <div
            class="six"
            role="group"
            aria-label=t!(countdown_numbers)
            translate="no"
            on:keydown=handle_arrow_keys
        >
            {tiles.into_iter().enumerate().map(render_tile).collect_view()}
        </div>
        <div class="operations keys">
            <KeyButton label=t!(expression_open) key=Key::Open />
            {operations.iter().map(render_operator).collect_view()}
            <KeyButton label=t!(expression_close) key=Key::Close />
            <KeyButton label=t!(expression_delete) key=Key::Delete />
        </div>
    }
    .into_any()
}

/// Renders a row of numbers and operators. Clicking two numbers toggles the brackets around them
/// and all that is between them.
#[component]
pub fn BracketRow(puzzle: Puzzle) -> impl IntoView {
    let (state, announcer) = (use_countdown(), use_announcer());
    let (session, tiles) = (state.session, puzzle.tiles().to_vec());
    let operations = puzzle.signs().map(|signs| signs.to_vec()).unwrap_or_default();
    let pairs = Memo::new(move |_| puzzle.pairs_in(&session.text.get()).unwrap_or_default());
    let selected_index = RwSignal::new(None);
    // Any move clears the selection.
    Effect::new(move || {
        state.get_game();
        selected_index.set(None);
    });
    let select_tile = move |index| match selected_index.get() {
        Some(other_index) => {
            selected_index.set(None);
            if other_index != index {
                session.send_input(CountdownInput::ToggleBrackets((other_index, index)));
            }
        }
        None => {
            session.clear_error_message();
            selected_index.set(Some(index));
            announcer.announce(t!(brackets_other_end));
        }
    };
    let render_term = |(index, &value): (usize, &u64)| {
        let render_brackets =
            move |class: &'static str, text: &'static str, get_end: fn(Pair) -> usize| {
                let count_pairs =
                    move || pairs.read().iter().filter(|&&it| get_end(it) == index).count();
                view! { <span class=class prop:textContent=move || text.repeat(count_pairs()) /> }
            };
        let operator = operations.get(index).map(|it| it.sign().to_string()).unwrap_or_default();
        view! {
            <div class="term">
                {render_brackets("bracket open", "(", |pair| pair.0)}
                <NumberButton
                    index
                    value
                    is_pressed=move || selected_index.get() == Some(index)
                    on_click=move || select_tile(index)
                />
                {render_brackets("bracket", ")", |pair| pair.1)}
                <span class="sign" prop:textContent=operator />
            </div>
        }
    };

    view! {
        <div
            class="six bracket-row"
            role="group"
            aria-label=t!(countdown_numbers)
            translate="no"
            style=format!("--count:{}", tiles.len())
            data-testid="row"
            on:keydown=handle_arrow_keys
        >
            {tiles.iter().enumerate().map(render_term).collect_view()}
        </div>
        <div class="at-once row">
            <Button
                label=t!(brackets_clear)
                class="on-stage"
                is_disabled=move || !state.may_answer() || session.text.read().is_empty()
                on_click=move || session.send_input(UiInput::SetText(String::new()))
            />
        </div>
    }
    .into_any()
}

/// Renders the tile at `index` of the puzzle.
#[component]
fn NumberButton(
    index: usize,
    value: u64,
    #[prop(optional, into)] is_used: Signal<bool>,
    #[prop(optional, into)] is_pressed: Option<Signal<bool>>,
    #[prop(into)] on_click: Callback<()>,
) -> impl IntoView {
    let state = use_countdown();
    let is_enabled = move || state.may_answer() && !is_used.get();
    let format_class = move || {
        let is_hinted =
            state.hint.read().as_ref().is_some_and(|it| it.tile_indices.contains(&index));
        format_tile_class(Slot { value, made: false, spent: is_used.get() })
            + if is_hinted && state.may_answer() { " noticed" } else { "" }
    };
    let get_text = move || if state.are_tiles_hidden() { "?".into() } else { value.to_string() };

    view! {
        <button
            type="button"
            class=format_class
            aria-pressed=is_pressed.map(|signal| move || format_aria_boolean(signal.get()))
            aria-disabled=move || (!is_enabled()).then_some("true")
            data-testid="tile"
            prop:textContent=get_text
            on:click=move |_| _ = is_enabled().then(|| on_click.run(()))
        />
    }
    .into_any()
}

#[component]
fn KeyButton(label: &'static str, key: Key) -> impl IntoView {
    let state = use_countdown();
    let (symbol, press_behavior) = match key {
        Key::Sign(operation) => (Some(operation.sign()), PressBehavior::Guarded),
        Key::Open => (Some('('), PressBehavior::Rapid),
        Key::Close => (Some(')'), PressBehavior::Rapid),
        Key::Delete | Key::Tile(_) => (None, PressBehavior::Rapid),
    };

    view! {
        <Button
            label
            appearance=Appearance::Custom
            class="operation"
            press_behavior
            is_disabled=move || !state.may_answer()
            on_click=move || state.session.send_input(CountdownInput::PressKey(key))
        >
            {match symbol {
                Some(symbol) => view! { <span>{symbol.to_string()}</span> }.into_any(),
                None => view! { <Icon glyph=Glyph::DELETE /> }.into_any(),
            }}
        </Button>
    }
}
