//! Keyboard navigation in the grid of marks: one tab stop, which the arrow keys move.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use crate::platform::events::get_target_element;
use crate::platform::focus::select_all;

/// The position of a button in the grid. Row 0 has the rounds, and column 0 the names.
#[derive(Clone, Copy, PartialEq)]
pub struct GridPosition {
    pub row: usize,
    pub column: usize,
}

impl GridPosition {
    /// The position of the button that contains the target of `event`.
    pub fn from_event(event: &Event) -> Option<Self> {
        let attribute = find_target_button(event)?.get_attribute("data-at")?;
        let (row, column) = attribute.split_once(',')?;
        Some(Self { row: row.parse().ok()?, column: column.parse().ok()? })
    }

    /// The value of the button's `data-at` attribute.
    pub fn to_attribute(self) -> String {
        format!("{},{}", self.row, self.column)
    }

    pub fn get_initial_tab_index(self) -> &'static str {
        if (self.row, self.column) == (1, 1) { "0" } else { "-1" }
    }

    pub fn find_button(self, grid: &Element) -> Option<Element> {
        grid.query_selector(&format!("[data-at='{}']", self.to_attribute())).ok()?
    }

    /// `None` unless `key` is an arrow key and the result is not negative.
    fn apply_arrow_key(self, key: &str) -> Option<Self> {
        Some(match key {
            "ArrowUp" => Self { row: self.row.checked_sub(1)?, ..self },
            "ArrowDown" => Self { row: self.row + 1, ..self },
            "ArrowLeft" => Self { column: self.column.checked_sub(1)?, ..self },
            "ArrowRight" => Self { column: self.column + 1, ..self },
            _ => return None,
        })
    }
}

pub fn move_focus(grid: &Element, event: &KeyboardEvent) {
    let position = GridPosition::from_event(event).filter(|_| !event.alt_key());
    let Some(next) = position.and_then(|position| position.apply_arrow_key(&event.key())) else {
        return;
    };
    event.prevent_default();
    if let Some(button) = next.find_button(grid) {
        _ = button.unchecked_ref::<HtmlElement>().focus();
    }
}

/// Makes the target of `event` the only tab stop in `grid`.
pub fn move_tab_stop(grid: &Element, event: &Event) {
    let Some(button) = find_target_button(event) else { return };
    for previous in select_all(grid, "[tabindex='0']") {
        _ = previous.set_attribute("tabindex", "-1");
    }
    _ = button.set_attribute("tabindex", "0");
}

fn find_target_button(event: &Event) -> Option<Element> {
    get_target_element(event)?.closest("[data-at]").ok()?
}
