use on_target_engine::Colour;
use on_target_formats::save::{Action, GameMove, Panel};

use crate::any_value::AnyValue;

/// Something that happened on this device. A game's move, a game's UI input, a [`UiInput`] and a
/// [`Timer`] each convert into one.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// An action by whichever of this device's seats may take it.
    Action(Action),
    /// An action by one seat, such as a card from that seat's hand.
    SeatAction(Colour, Action),
    /// Turns the UI state, such as the text box, into a command.
    Submit,
    Undo,
    /// Shows a closed hint again, or else opens the next stage.
    Hint,
    TogglePause,
    Ui(UiInput),
    /// The delay from [`Session::get_next_timer`](crate::Session::get_next_timer) has elapsed.
    Timer(Timer),
    DictionaryLoaded,
}

/// A change to the UI state of this device's seat. It is never logged or sent, though a game may
/// respond to one with a command.
#[derive(Clone, Debug, PartialEq)]
pub enum UiInput {
    /// The whole content of the text box.
    SetText(String),
    CloseHint,
    ShowPanel(Panel),
    /// A dialog has opened over the game, or closed.
    SetCovered(bool),
    /// A value of the game's [`Game::Input`](crate::Game::Input) type.
    Game(AnyValue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// The computer or the dealer has a move to make.
    Move,
    Clock,
}

impl Input {
    pub fn from_seat(seat: Colour, game_move: impl GameMove) -> Self {
        Self::SeatAction(seat, Action::from_move(&game_move))
    }

    pub fn is_by_person(&self) -> bool {
        !matches!(self, Self::Ui(UiInput::SetCovered(_)) | Self::Timer(_) | Self::DictionaryLoaded)
    }
}

impl<M: GameMove> From<M> for Input {
    fn from(game_move: M) -> Self {
        Self::Action(Action::from_move(&game_move))
    }
}

impl From<UiInput> for Input {
    fn from(input: UiInput) -> Self {
        Self::Ui(input)
    }
}

impl From<Timer> for Input {
    fn from(timer: Timer) -> Self {
        Self::Timer(timer)
    }
}
