//! The class board's timer. It uses the wall clock, so it keeps running during a reload.

use on_target_session::Clock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardTimer {
    /// The time that had elapsed before the last start.
    accumulated_ms: u64,
    started_at_ms: Option<u64>,
}

impl BoardTimer {
    pub fn get_clock(self, limit_seconds: u32, time_ms: u64) -> Clock {
        let used_seconds = (self.get_elapsed_ms(time_ms) / 1000).min(limit_seconds.into()) as u32;
        let is_stopped = self.started_at_ms.is_none() && self.accumulated_ms > 0;
        Clock { limit_seconds, used_seconds, is_paused: is_stopped && used_seconds < limit_seconds }
    }

    pub fn is_running(self, limit_seconds: u32, time_ms: u64) -> bool {
        self.started_at_ms.is_some() && !self.get_clock(limit_seconds, time_ms).is_expired()
    }

    /// Starts or stops the timer. An expired timer restarts with all of `limit_seconds`.
    pub(super) fn toggle(&mut self, limit_seconds: u32, time_ms: u64) {
        if self.get_clock(limit_seconds, time_ms).is_expired() {
            *self = Self { accumulated_ms: 0, started_at_ms: Some(time_ms) };
        } else if self.started_at_ms.is_some() {
            self.stop(time_ms);
        } else {
            self.started_at_ms = Some(time_ms);
        }
    }

    pub(super) fn stop(&mut self, time_ms: u64) {
        *self = Self { accumulated_ms: self.get_elapsed_ms(time_ms), started_at_ms: None };
    }

    pub(super) fn encode(self) -> String {
        let started_at = self.started_at_ms.map(|time_ms| time_ms.to_string());
        format!("{}_{}", self.accumulated_ms, started_at.unwrap_or_default())
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let (accumulated, started_at) = text.split_once('_')?;
        Some(Self {
            accumulated_ms: accumulated.parse().ok()?,
            started_at_ms: started_at.parse().ok(),
        })
    }

    fn get_elapsed_ms(self, time_ms: u64) -> u64 {
        let running_ms = self.started_at_ms.map_or(0, |start| time_ms.saturating_sub(start));
        self.accumulated_ms.saturating_add(running_ms)
    }
}
