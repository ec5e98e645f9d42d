use web_sys::{Element, Event};

pub const CONTROL_SELECTOR: &str = "button, a[href], summary, input, textarea";

/// Within this time of a press, the user cannot have seen its result.
pub const DOUBLE_PRESS_INTERVAL_MS: f64 = 450.0;

/// How presses on a control are filtered. It is stored in the control's `data-press`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum PressBehavior {
    /// The second of two quick presses is ignored.
    #[default]
    Guarded,
    /// Every press counts, as for 55 on a keypad. Not for anything that costs, removes or toggles.
    Rapid,
    /// Two players race to press it, so it acts on `pointerdown`.
    Buzzer,
    /// It can be dragged as well as tapped.
    Draggable,
}

impl PressBehavior {
    pub fn to_attribute(self) -> Option<&'static str> {
        match self {
            Self::Guarded => None,
            Self::Rapid => Some("rapid"),
            Self::Buzzer => Some("buzzer"),
            Self::Draggable => Some("carried"),
        }
    }

    pub(super) fn applies_to(self, control: &Element) -> bool {
        control.get_attribute("data-press").as_deref() == self.to_attribute()
    }
}

pub fn cancel_event(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}
