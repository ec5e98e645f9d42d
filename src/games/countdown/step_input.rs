//! Tiles and operators that enter a step: a number, an operator, and another number.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::numbers::{Move, Operation, Puzzle, Slot};

use super::tiles::format_tile_class;
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button, format_aria_boolean};
use crate::components::counters::Dots;
use crate::components::shortcuts::register_shortcuts;
use crate::platform::focus::handle_arrow_keys;

/// The part of a step that has been entered. Each index is that of the first operand's tile.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Selection {
    #[default]
    None,
    /// The latest result, which is preselected. A click on it selects it and does not deselect it.
    Preselected(usize),
    Operand(usize),
    Operator(usize, Operation),
}

/// What [`StepInput`] displays.
#[derive(Clone, Default, PartialEq)]
pub struct StepInputState {
    pub slots: Vec<Slot>,
    pub is_enabled: bool,
    pub is_hidden: bool,
    pub is_young: bool,
    /// The indices of the tiles that a hint highlights.
    pub hinted_indices: Vec<usize>,
    pub hinted_operation: Option<Operation>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum StepResult {
    Rejected,
    /// The same player continues from the step's result.
    Continued,
    Finished,
}

#[derive(Clone, Copy)]
struct Controller {
    selection: RwSignal<Selection>,
    state: Memo<StepInputState>,
    error_message: RwSignal<String>,
    on_step: Callback<Move, StepResult>,
}

impl Selection {
    fn get_tile_index(self) -> Option<usize> {
        match self {
            Self::None => None,
            Self::Preselected(index) | Self::Operand(index) | Self::Operator(index, _) => {
                Some(index)
            }
        }
    }
}

impl Controller {
    fn is_operation_selected(self, operation: Operation) -> bool {
        matches!(self.selection.get(), Selection::Operator(_, selected) if selected == operation)
    }

    fn toggle_operation(self, operation: Operation) {
        match self.selection.get().get_tile_index() {
            _ if !self.state.read().is_enabled => {}
            Some(first) if self.is_operation_selected(operation) => {
                self.selection.set(Selection::Operand(first));
            }
            Some(first) => self.selection.set(Selection::Operator(first, operation)),
            None => self.error_message.set(t!(countdown_number_first).into()),
        }
    }

    /// Returns the slot at `index`, or a spent one if there is none.
    fn get_slot(self, index: usize) -> Slot {
        let slot = self.state.read().slots.get(index).copied();
        slot.unwrap_or(Slot { value: 0, made: false, spent: true })
    }
}

/// Renders the tiles and operators of `puzzle`, and registers the operators' shortcuts.
#[component]
pub fn StepInput(
    puzzle: Puzzle,
    selection: RwSignal<Selection>,
    state: Memo<StepInputState>,
    error_message: RwSignal<String>,
    /// Plays a complete step.
    on_step: Callback<Move, StepResult>,
) -> impl IntoView {
    let controller = Controller { selection, state, error_message, on_step };
    let operations = puzzle.operations().list();
    register_shortcuts(move |key| {
        let operation = operations.iter().find(|&&it| list_operation_keys(it).contains(&key));
        operation.map(|&operation| controller.toggle_operation(operation)).is_some()
    });
    let render_tile = |index| view! { <OperandButton controller index /> };
    let render_operator =
        |&operation: &Operation| view! { <OperatorButton controller operation /> };

    view! {
        <div
            class="six"
            role="group"
            aria-label=t!(countdown_numbers)
            translate="no"
            on:keydown=handle_arrow_keys
        >
            {(0..puzzle.tiles().len()).map(render_tile).collect_view()}
        </div>
        <div class="operations">{operations.iter().map(render_operator).collect_view()}</div>
    }
    .into_any()
}

pub fn get_operation_name(operation: Operation) -> &'static str {
    match operation {
        Operation::Add => t!(countdown_add),
        Operation::Subtract => t!(countdown_subtract),
        Operation::Multiply => t!(countdown_multiply),
        Operation::Divide => t!(countdown_divide),
    }
}

#[component]
fn OperatorButton(controller: Controller, operation: Operation) -> impl IntoView {
    let is_hinted = move || controller.state.read().hinted_operation == Some(operation);

    view! {
        <Button
            label=get_operation_name(operation)
            appearance=Appearance::Custom
            class="operation"
            is_pressed=move || controller.is_operation_selected(operation)
            is_disabled=move || !controller.state.read().is_enabled
            on_click=move || controller.toggle_operation(operation)
        >
            <span class=move || if is_hinted() { "advised" } else { "" }>
                {operation.sign().to_string()}
            </span>
        </Button>
    }
}

#[component]
fn OperandButton(controller: Controller, index: usize) -> impl IntoView {
    let announcer = use_announcer();
    let Controller { selection, state, error_message, on_step } = controller;
    let is_young = state.read_untracked().is_young;
    let is_enabled = move || state.read().is_enabled && !controller.get_slot(index).spent;
    let select_tile = move || {
        let next_selection = match selection.get() {
            Selection::Operand(first) | Selection::Operator(first, _) if first == index => {
                Selection::None
            }
            Selection::Operator(first, operation) => {
                match on_step.run(Move { first, operation, second: index }) {
                    StepResult::Continued => Selection::Preselected(index),
                    StepResult::Finished => Selection::None,
                    StepResult::Rejected => return,
                }
            }
            _ => {
                error_message.set(String::new());
                announcer.announce(t!(countdown_choose_sign));
                Selection::Operand(index)
            }
        };
        selection.set(next_selection);
    };
    let hint_class = if is_young { " advised" } else { " noticed" };
    let format_class = move || {
        let is_hinted = state.read().hinted_indices.contains(&index);
        format_tile_class(controller.get_slot(index)) + if is_hinted { hint_class } else { "" }
    };
    let get_visible_value = move || {
        let is_hidden = state.read().is_hidden;
        (!is_hidden).then(|| controller.get_slot(index).value)
    };
    let format_value = move || get_visible_value().map_or("?".into(), |value| value.to_string());
    let is_selected = move || selection.get().get_tile_index() == Some(index);
    let attributes = view! {
        <{..}
            class=format_class
            data-testid="tile"
            aria-pressed=move || format_aria_boolean(is_selected())
            aria-disabled=move || (!is_enabled()).then_some("true")
            on:click=move |_| _ = is_enabled().then(select_tile)
        />
    };

    if is_young {
        let render_dots = move || {
            get_visible_value()
                .map(|count| view! { <Dots count max_count=5 colour=Colour::Blue /> })
        };
        view! {
            <button {..attributes} type="button">
                <span prop:textContent=format_value />
                {render_dots}
            </button>
        }
        .into_any()
    } else {
        view! { <button {..attributes} type="button" prop:textContent=format_value /> }.into_any()
    }
}

fn list_operation_keys(operation: Operation) -> &'static [&'static str] {
    match operation {
        Operation::Add => &["+"],
        Operation::Subtract => &["-"],
        Operation::Multiply => &["*", "x"],
        Operation::Divide => &["/"],
    }
}
