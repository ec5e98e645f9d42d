//! Who may answer, pass, buzz or appeal.

use on_target_engine::Colour;
use on_target_engine::countdown::{Move, Opponent, Phase, Refusal, Table};

use super::input::CountdownError;
use super::model::Countdown;
use crate::game::GameView;

impl GameView<'_, Countdown> {
    /// Whether the round never asks for a choice or a declaration, which would have to be read.
    pub fn needs_no_reading(self) -> bool {
        let is_dealt = matches!(self.round().table(), Table::Numbers(_));
        self.is_solo() && is_dealt && self.state.link.clock.is_none()
    }

    /// Whether a person may now build an answer from the tiles.
    pub fn may_answer(self) -> bool {
        matches!(self.round().phase(), Phase::Thinking(_) | Phase::Showing(_))
            && !self.round().needs_buzz()
            && self.get_human_to_move().is_some()
            && !self.are_tiles_hidden()
    }

    /// The tiles are hidden whenever seeing them would give thinking time that the clock misses.
    pub fn are_tiles_hidden(self) -> bool {
        match self.round().phase() {
            Phase::Thinking(_) => self.state.is_paused,
            phase => matches!(phase, Phase::Declaring(_)),
        }
    }

    /// A solo player with time left gives up by revealing the solution instead.
    pub fn may_pass(self) -> bool {
        match self.round().phase() {
            Phase::Picking(_) => false,
            Phase::Thinking(_) if self.is_solo() => false,
            _ => self.get_human_to_move().is_some(),
        }
    }

    /// Whether giving up would cost a mark or a round of a match, and so must be confirmed.
    pub fn needs_give_up_confirmation(self) -> bool {
        self.round().phase() != Phase::Over
            && (self.state.is_marked() || self.position.programme().is_match())
    }

    /// A buzz stops the clock and gives a few seconds to type. In a marked round that would be
    /// free time.
    pub fn may_buzz(self, seat: Colour) -> bool {
        let round = self.round();
        let has_buzzer =
            round.needs_buzz() || self.state.link.clock.is_some() && !self.state.is_marked();
        has_buzzer && round.may_buzz(seat) && !round.is_computer(seat)
    }

    /// A human opponent may be asked to allow a word that was rejected only for being unlisted.
    pub fn may_appeal(self) -> bool {
        let error = self.ui.error.as_ref().and_then(|error| error.downcast_ref());
        matches!(error, Some(CountdownError::Move(Refusal::Word(cause))) if cause.is_unlisted())
            && self.position.opponent() == Opponent::Human
    }

    pub(super) fn is_move_allowed(self, game_move: &Move) -> bool {
        match game_move {
            Move::DealConundrum | Move::TimeUp => false,
            Move::Reveal | Move::NextRound | Move::Allow(_) => true,
            &Move::Buzz(seat) => self.may_buzz(seat),
            Move::Step(_) | Move::Undo => self.may_answer(),
            // Passing also discards a link's scramble that spells no word.
            Move::Pass => self.may_pass() || *self.round().table() == Table::Empty,
            Move::Large(_)
            | Move::Pick(_)
            | Move::Vowels(_)
            | Move::Declare(_)
            | Move::Method(_)
            | Move::Word(_)
            | Move::Appeal(_) => self.get_human_to_move().is_some(),
        }
    }

    pub(super) fn is_solo(self) -> bool {
        self.position.opponent() == Opponent::None
    }
}
