//! What two devices exchange to play one game.

use std::fmt;
use std::str::FromStr;

use on_target_engine::Colour;
use on_target_formats::link::Query;
use on_target_formats::save::Action;

/// One action by one player. An accepted command adds exactly one entry to the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    pub seat: Colour,
    /// The index of the entry that it adds. The log therefore determines the next one, and a
    /// resumed session needs no other state to recognize a duplicate.
    pub sequence: u32,
    /// The thinking time that the sender measured, so that both logs are equal.
    pub think_tenths: u32,
    pub action: Action,
}

/// An action that a timer caused: the computer's move, a deal, or the end of the clock. No seat
/// sends it. One device runs the timer, and the other verifies that the action was due.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimerAction {
    pub sequence: u32,
    pub think_tenths: u32,
    pub action: Action,
}

/// One addition to the log. `Display` and `FromStr` convert it to and from ASCII text losslessly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    Command(Command),
    Timer(TimerAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("field `{0}` is missing or malformed")]
pub struct ParseUpdateError(pub &'static str);

impl Update {
    /// `seat` is `None` for a timer.
    pub(crate) fn new(
        seat: Option<Colour>,
        sequence: u32,
        think_tenths: u32,
        action: Action,
    ) -> Self {
        match seat {
            Some(seat) => Self::Command(Command { seat, sequence, think_tenths, action }),
            None => Self::Timer(TimerAction { sequence, think_tenths, action }),
        }
    }

    /// The arguments of [`Self::new`].
    pub(crate) fn as_parts(&self) -> (Option<Colour>, u32, u32, &Action) {
        match self {
            Self::Command(Command { seat, sequence, think_tenths, action }) => {
                (Some(*seat), *sequence, *think_tenths, action)
            }
            Self::Timer(TimerAction { sequence, think_tenths, action }) => {
                (None, *sequence, *think_tenths, action)
            }
        }
    }
}

impl fmt::Display for Update {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (seat, sequence, think_tenths, action) = self.as_parts();
        let source = match seat {
            Some(Colour::Blue) => "blue",
            Some(Colour::Red) => "red",
            None => "timer",
        };
        let (kind, value) = match action {
            Action::Move(token) => ("move", token.clone()),
            Action::Rejected(text) => ("rejected", text.clone()),
            Action::RewindTo(move_count) => ("rewind", move_count.to_string()),
            Action::Hint(subject) => ("hint", subject.clone()),
            Action::Pause => ("pause", String::new()),
            Action::Resume => ("resume", String::new()),
        };
        let mut fields = Query::default();
        fields.push("source", source);
        fields.push("sequence", &sequence.to_string());
        fields.push("think", &think_tenths.to_string());
        fields.push("action", kind);
        fields.push("value", &value);
        fields.fmt(formatter)
    }
}

impl FromStr for Update {
    type Err = ParseUpdateError;

    fn from_str(text: &str) -> Result<Self, ParseUpdateError> {
        let fields = Query::parse(text);
        let get_text = |name| fields.get(name).unwrap_or_default();
        let get_number = |name| get_text(name).parse().map_err(|_| ParseUpdateError(name));
        let seat = match get_text("source") {
            "blue" => Some(Colour::Blue),
            "red" => Some(Colour::Red),
            "timer" => None,
            _ => return Err(ParseUpdateError("source")),
        };
        let action = match (get_text("action"), get_text("value")) {
            ("move", token) => Action::Move(token.into()),
            ("rejected", text) => Action::Rejected(text.into()),
            ("rewind", count) => {
                Action::RewindTo(count.parse().map_err(|_| ParseUpdateError("value"))?)
            }
            ("hint", subject) => Action::Hint(subject.into()),
            ("pause", _) => Action::Pause,
            ("resume", _) => Action::Resume,
            _ => return Err(ParseUpdateError("action")),
        };
        Ok(Self::new(seat, get_number("sequence")?, get_number("think")?, action))
    }
}
