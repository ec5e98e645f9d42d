//! The clock, and the moves that become due with no input. A session never waits: it names its next
//! timer, and its owner sets it.

use on_target_engine::Colour;
use on_target_engine::letters::Dictionary;

use super::model::Session;
use crate::input::Timer;
use crate::state::Clock;

/// The longest interval between updates of a running clock, so that it soon recovers from sleep.
const POLL_INTERVAL_MS: u32 = 250;

impl Session {
    pub fn get_clock(&self) -> Option<Clock> {
        self.state.get_clock(&self.ui, self.is_timed()).filter(|_| self.game.has_clock())
    }

    /// The whole seconds left for an answer that has its own deadline, as after a buzz.
    pub fn get_seconds_to_answer(&self) -> Option<u32> {
        self.game.get_answer_time_ms(self.scope()).map(|remaining_ms| remaining_ms.div_ceil(1000))
    }

    /// The next timer to set, and its delay in milliseconds from the latest input.
    pub fn get_next_timer(&self, dictionary: Option<&Dictionary>) -> Option<(Timer, u32)> {
        if self.get_timeout_move().is_some() {
            return Some((Timer::Clock, 0));
        }
        if let Some((_, delay_ms)) = self.get_due_move(dictionary) {
            return Some((Timer::Move, delay_ms));
        }
        let clock = self.get_clock().filter(|clock| self.is_timed() && !clock.is_expired());
        let next_second_ms = clock.map(|_| 1000 - self.state.get_used_ms(&self.ui, true) % 1000);
        let deadline_ms =
            self.game.get_answer_time_ms(self.scope()).filter(|&delay_ms| delay_ms > 0);
        let delay_ms = next_second_ms.or(deadline_ms).filter(|_| self.is_thinking())?;
        Some((Timer::Clock, delay_ms.min(POLL_INTERVAL_MS)))
    }

    pub(super) fn get_due_move(&self, dictionary: Option<&Dictionary>) -> Option<(String, u32)> {
        self.runs_timers().then(|| self.game.get_due_move(self.scope(), dictionary))?
    }

    pub(super) fn get_timeout_move(&self) -> Option<String> {
        self.runs_timers().then(|| self.game.get_timeout_move(self.scope()))?
    }

    /// Of two devices, only one may act on a timer: that of the person to move, or else that of the
    /// first person.
    fn runs_timers(&self) -> bool {
        let find_first_person = || Colour::BOTH.into_iter().find(|&seat| self.is_occupied(seat));
        self.local_seat.is_none()
            || self.local_seat == self.get_human_to_move().or_else(find_first_person)
    }
}
