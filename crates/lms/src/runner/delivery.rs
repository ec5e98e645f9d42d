//! The timers and requests that deliver the mark. The runner schedules them, and its caller runs
//! them and passes back the results.

use on_target_formats::activity::Attempt;
use on_target_formats::package::{SlsLaunch, compute_sls_max_score};
use on_target_formats::save::decode_record;
use on_target_session::SessionEvent;

use super::state::ActivityRunner;
use crate::device::LmsDevice;
use crate::gradebook::{AbsenceReason, Gradebook};
use crate::scorm::{HostCheck, HostStatus};
use crate::sls::{SlsRequest, SlsResponse};
use crate::status::{DeliveryStatus, TransferState};

/// A commit can block the page briefly, so the commit of a move is debounced.
const DEBOUNCE_MS: u32 = 1500;
const RETRY_INTERVAL_MS: u32 = 10_000;
/// How long a mark may be in flight before the student is warned.
const DELIVERY_TIMEOUT_MS: u32 = 8000;

/// When to call [`ActivityRunner::send_pending`]. The timer restarts whenever this value changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SendTimer {
    pub interval_ms: u32,
    /// The number of moves that are being debounced. It is 0 for a retry.
    pub move_count: u32,
}

impl SendTimer {
    const RETRY: Self = Self { interval_ms: RETRY_INTERVAL_MS, move_count: 0 };
}

impl ActivityRunner {
    pub fn get_delivery_status(&self) -> DeliveryStatus {
        let (state, score, max_score) = match &self.gradebook {
            Gradebook::Absent(AbsenceReason::OutsideSls) => return DeliveryStatus::OutsideSls,
            Gradebook::Absent(_) | Gradebook::AwaitingApi { .. } => {
                return DeliveryStatus::NoGradebook;
            }
            Gradebook::Preview { .. } => return DeliveryStatus::Preview,
            Gradebook::Scorm(scorm) if scorm.is_review => return DeliveryStatus::Review,
            Gradebook::Scorm(scorm)
                if scorm.retrier.is_session_expired
                    && scorm.retrier.state == TransferState::Undelivered =>
            {
                return DeliveryStatus::SessionExpired;
            }
            Gradebook::Sls(sls) if sls.is_token_expired => return DeliveryStatus::SessionExpired,
            Gradebook::Scorm(scorm) => (scorm.retrier.state, scorm.get_best_score(), 100),
            Gradebook::Sls(sls) => (
                sls.get_transfer_state(),
                sls.stored_score.unwrap_or(0),
                compute_sls_max_score(self.activity.rounds.len()),
            ),
        };
        match state {
            TransferState::Sending => DeliveryStatus::Sending,
            TransferState::Undelivered => DeliveryStatus::Undelivered,
            _ if score > self.attempt.compute_total(&self.activity, max_score) => {
                DeliveryStatus::EarlierScoreRetained { score, max_score }
            }
            TransferState::Unconfirmed => DeliveryStatus::Unconfirmed,
            TransferState::Delivered => DeliveryStatus::Delivered,
        }
    }

    pub fn get_send_timer(&self) -> Option<SendTimer> {
        if self.get_delivery_status() == DeliveryStatus::Undelivered {
            return Some(SendTimer::RETRY);
        }
        let scorm = self.gradebook.as_scorm()?;
        // An expired session is retried too: a captive portal looks the same, and does clear.
        if scorm.retrier.state == TransferState::Undelivered || scorm.is_waiting_for_host() {
            return Some(SendTimer::RETRY);
        }
        let move_count = scorm.uncommitted_move_count;
        (move_count > 0).then_some(SendTimer { interval_ms: DEBOUNCE_MS, move_count })
    }

    pub fn send_pending(&mut self, device: &dyn LmsDevice) {
        match &mut self.gradebook {
            Gradebook::Scorm(scorm) => scorm.send_pending(device),
            Gradebook::Sls(sls) => sls.send_pending(),
            Gradebook::Absent(_) | Gradebook::AwaitingApi { .. } | Gradebook::Preview { .. } => {}
        }
    }

    /// After how long in the current state to call [`Self::handle_timeout`].
    pub fn get_timeout_ms(&self) -> Option<u32> {
        (self.get_delivery_status() == DeliveryStatus::Sending).then_some(DELIVERY_TIMEOUT_MS)
    }

    pub fn handle_timeout(&mut self, device: &dyn LmsDevice) {
        if self.get_timeout_ms().is_none() {
            return;
        }
        match &mut self.gradebook {
            Gradebook::Scorm(scorm) => scorm.handle_timeout(device),
            Gradebook::Sls(sls) => sls.is_undelivered = true,
            Gradebook::Absent(_) | Gradebook::AwaitingApi { .. } | Gradebook::Preview { .. } => {}
        }
    }

    pub fn handle_reconnect(&mut self, device: &dyn LmsDevice) {
        match self.gradebook.as_scorm_mut() {
            Some(scorm) => scorm.resend_after_outage(device),
            None => self.send_pending(device),
        }
    }

    pub fn handle_page_close(&mut self, device: &dyn LmsDevice) {
        self.synchronize_before_commit(device);
        match &mut self.gradebook {
            Gradebook::Scorm(scorm) => scorm.handle_page_close(device),
            Gradebook::Sls(sls) => sls.handle_page_close(),
            Gradebook::Absent(_) | Gradebook::AwaitingApi { .. } | Gradebook::Preview { .. } => {}
        }
    }

    /// A SCORM session cannot be reopened, so a page that is restored after closing must reload.
    pub fn needs_reload(&self) -> bool {
        self.gradebook.as_scorm().is_some_and(|scorm| scorm.is_page_closed)
    }

    /// A check to start now. Pass its result to [`Self::handle_host_status`].
    pub fn take_host_check(&mut self) -> Option<HostCheck> {
        self.gradebook.as_scorm_mut()?.retrier.queued_check.take()
    }

    pub fn handle_host_status(
        &mut self,
        check: HostCheck,
        status: HostStatus,
        device: &dyn LmsDevice,
    ) {
        if let Some(scorm) = self.gradebook.as_scorm_mut() {
            scorm.handle_host_status(check, status, device);
        }
    }

    /// A request to start now. Pass its result to [`Self::handle_sls_response`].
    pub fn take_sls_request(&mut self) -> Option<(SlsLaunch, SlsRequest)> {
        let Gradebook::Sls(sls) = &mut self.gradebook else { return None };
        Some((sls.launch.clone(), sls.queued_request.take()?))
    }

    /// The attempt's record, to be written with the score.
    pub fn get_sls_progress(&self) -> &str {
        if let Gradebook::Sls(sls) = &self.gradebook { &sls.progress } else { "" }
    }

    /// Adopts the attempt that SLS holds, if that is ahead of the one on this device.
    pub fn handle_sls_response(
        &mut self,
        response: &SlsResponse,
        device: &dyn LmsDevice,
    ) -> Option<SessionEvent> {
        let was_waiting = self.is_waiting_for_lms();
        let mut event = None;
        if let SlsResponse::State { progress, .. } = response
            && let Ok(fields) = decode_record(progress)
            && let Some(mut attempt) = Attempt::parse(&fields, &self.activity)
            && attempt.is_ahead_of(&self.attempt)
        {
            attempt.advance_round(&self.activity);
            self.attempt = attempt;
            event = Some(self.publish_change(device));
        }
        if let Gradebook::Sls(sls) = &mut self.gradebook {
            sls.handle_response(response);
        }
        event.or(was_waiting.then_some(SessionEvent::Reopen))
    }
}
