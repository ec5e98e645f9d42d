//! The end of the clock, the deadline after a buzz, and the moves of the computer and the dealer.

use on_target_engine::countdown::{Kind, Move, Table};
use on_target_engine::letters::Dictionary;

use super::model::Countdown;
use crate::game::GameView;
use crate::state::Clock;

const PICK_DELAY_MS: u32 = 350;
/// Before the computer chooses its large tiles, or answers a conundrum.
const SUSPENSE_DELAY_MS: u32 = 900;
/// The time to answer after a buzz. Each letter adds more, so that slow typing costs nothing.
const BUZZ_TIMEOUT_MS: u32 = 6000;
const TIME_PER_LETTER_MS: u32 = 2000;

impl GameView<'_, Countdown> {
    pub(super) fn get_buzz_time_ms(self) -> Option<u32> {
        let used_ms = self.buzz?.1.saturating_add(self.ui.think_time.elapsed_ms);
        let letter_count = self.game_ui.count_letters(&self.ui.text);
        Some((BUZZ_TIMEOUT_MS + TIME_PER_LETTER_MS * letter_count).saturating_sub(used_ms))
    }

    /// A computer that would have buzzed before the end still does, however long the tab has slept.
    pub(super) fn is_out_of_time(self) -> bool {
        let is_clock_expired = self.get_running_clock().is_some_and(|clock| {
            clock.is_expired() && self.get_computer_move(Some(clock), None).is_none()
        });
        (is_clock_expired || self.get_buzz_time_ms() == Some(0)) && !self.ui.has_pending_moves()
    }

    pub(super) fn get_automatic_move(self, dictionary: Option<&Dictionary>) -> Option<(Move, u32)> {
        if self.ui.has_pending_moves() {
            return None;
        }
        let is_conundrum = self.round().kind() == Kind::Conundrum;
        let may_deal =
            is_conundrum && *self.round().table() == Table::Empty && self.ui.error.is_none();
        let deal = (may_deal && dictionary.is_some()).then_some(Move::DealConundrum);
        let due_move = self.get_computer_move(self.get_running_clock(), dictionary).or(deal)?;
        let delay_ms = match due_move {
            Move::Pick(_) => PICK_DELAY_MS,
            Move::Large(_) => SUSPENSE_DELAY_MS,
            Move::Word(_) if is_conundrum => SUSPENSE_DELAY_MS,
            _ => 0,
        };
        Some((due_move, delay_ms))
    }

    fn get_computer_move(
        self,
        clock: Option<Clock>,
        dictionary: Option<&Dictionary>,
    ) -> Option<Move> {
        let seconds = clock.map(|clock| (clock.used_seconds, clock.limit_seconds));
        self.position.computer_move(dictionary, seconds)
    }

    fn get_running_clock(self) -> Option<Clock> {
        self.state.get_clock(self.ui, true).filter(|_| self.is_thinking_phase())
    }
}
