use on_target_engine::Colour;
use on_target_engine::letters::Dictionary;
use on_target_formats::save::SavedUi;

use super::step::{LogViolation, Rejection, ReplayEvent};
use crate::game::{Game, GameView};

/// What a replay needs from a game. It is dispatched statically, so playing links none of it.
pub trait GameReplay: Game {
    /// The type inside this game's [`ReplayEvent::Game`].
    type Event: 'static;
    /// A comment on one step.
    type Remark;
    /// A better answer than the one that was given.
    type BetterAnswer;

    /// Whether a rewind after a marked round's end stops the replay. That is not a violation, since
    /// logs that devices already hold may contain one legitimately.
    const STOPS_AT_LATE_REWIND: bool = false;

    /// `view` is before the move. `None` if it is not a step of its own, such as dealing, or if it
    /// is illegal.
    fn describe_move(
        view: GameView<Self>,
        game_move: &Self::Move,
        dictionary: Option<&Dictionary>,
    ) -> Option<ReplayEvent>;

    /// A log holds a rejected answer's `text` and not its error, so it is validated again.
    fn revalidate_answer(
        view: GameView<Self>,
        text: &str,
        dictionary: Option<&Dictionary>,
    ) -> Rejection;

    /// Whether a marked round could have logged `game_move` next. The engine then validates it.
    fn check_marked_move(view: GameView<Self>, game_move: &Self::Move) -> Result<(), LogViolation> {
        if Self::may_play(view, game_move) { Ok(()) } else { Err(LogViolation::IllegalEntry) }
    }

    /// Who made `game_move`, given whose `turn` it was.
    fn get_move_seat(_game_move: &Self::Move, turn: Option<Colour>) -> Option<Colour> {
        turn
    }

    /// The UI state to show after `game_move`, if it is not the default.
    fn get_ui_after_move(_view: GameView<Self>, _game_move: &Self::Move) -> Option<SavedUi> {
        None
    }

    /// Whether the board of an unfinished round shows something that is hidden from its student.
    fn has_hidden_state(_view: GameView<Self>) -> bool {
        false
    }

    /// `view` is after the step that has `event`.
    fn get_remark(_view: GameView<Self>, _event: &Self::Event) -> Option<Self::Remark> {
        None
    }

    /// `None` if no answer was better.
    fn find_better_answer(
        _start: GameView<Self>,
        _end: GameView<Self>,
        _dictionary: Option<&Dictionary>,
    ) -> Option<Self::BetterAnswer> {
        None
    }
}
