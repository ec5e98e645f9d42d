//! Commits a SCORM session's values, and sends them again until their arrival is confirmed.
//!
//! The API's result is insufficient: with no network, Moodle and Open edX both return "true". So a
//! significant commit is followed by a check that the package's own host is reachable.

use super::outbox::Outbox;
use crate::device::LmsDevice;
use crate::status::TransferState;

/// An LMS that rejects commits for this long, while its host responds, has ended the session.
const REJECTION_TIMEOUT_MS: u64 = 30_000;
/// An outage that ends this soon after a commit may have dropped it and still passed its check.
const OUTAGE_WINDOW_MS: u64 = 10_000;

/// A request to the package's own host, identified by the commit that it follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HostCheck(u32);

/// The result of a [`HostCheck`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostStatus {
    Reachable,
    /// A redirect, 401, 403 or 407: the login has expired, or the host forbids the check.
    Unauthorized,
    Unreachable,
}

#[derive(Default)]
pub struct CommitRetrier {
    pub outbox: Outbox,
    pub state: TransferState,
    /// The check that is to be started next.
    pub queued_check: Option<HostCheck>,
    /// The checks that must succeed before the latest commit is confirmed.
    pending_checks: Vec<HostCheck>,
    last_checked_commit: u32,
    host: HostHistory,
    is_hidden: bool,
    /// In a hidden page Moodle sends beacons, and a pair of those may arrive out of order.
    has_resent_while_hidden: bool,
    /// There is evidence that a commit was lost, since the last one that was confirmed.
    has_failed: bool,
    /// When the LMS began to reject every commit.
    rejected_since_ms: Option<u64>,
    last_significant_commit_ms: u64,
    /// Only a new launch can deliver anything.
    pub is_session_expired: bool,
    /// The host has responded to a check, if only to reject it.
    pub has_host_responded: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum HostHistory {
    #[default]
    Unchecked,
    /// Every check has failed. The host may forbid checks, so this is not treated as an outage.
    NeverReached,
    Reached,
}

impl CommitRetrier {
    /// `is_significant` is true for a new mark or status, and false for a move.
    pub fn send_commit(&mut self, is_significant: bool, device: &dyn LmsDevice) {
        let is_retry = self.state == TransferState::Undelivered;
        if is_retry {
            self.cancel_checks();
            let has_resent = self.outbox.requeue_unconfirmed(self.has_failed, device);
            self.has_resent_while_hidden |= self.is_hidden && self.has_failed && has_resent;
        }
        if !self.outbox.commit_values(device) {
            self.record_failure();
            self.rejected_since_ms.get_or_insert(device.get_time_ms());
            // The host's response distinguishes an expired login from an outage.
            self.repeat_check();
            return;
        }
        self.rejected_since_ms = None;
        if is_significant || is_retry || !device.is_online() {
            if is_significant {
                self.last_significant_commit_ms = device.get_time_ms();
            }
            self.last_checked_commit = self.outbox.commit_count;
            let check = HostCheck(self.last_checked_commit);
            self.pending_checks.retain(|pending| Some(*pending) != self.queued_check);
            self.pending_checks.push(check);
            self.queued_check = Some(check);
            self.state = if is_retry { TransferState::Undelivered } else { TransferState::Sending };
        }
    }

    /// Values that were confirmed long before the outage ended are not sent again, since another
    /// device may have replaced them.
    pub fn resend_after_outage(&mut self, device: &dyn LmsDevice) {
        if device.get_time_ms().saturating_sub(self.last_significant_commit_ms) < OUTAGE_WINDOW_MS {
            self.resend_all_values(true, device);
        } else if self.state == TransferState::Undelivered {
            self.send_commit(false, device);
        }
    }

    /// Sends all of this session's values again, confirmed or not.
    pub fn resend_all_values(&mut self, follows_failure: bool, device: &dyn LmsDevice) {
        self.has_failed |= follows_failure;
        let was_undelivered = self.state == TransferState::Undelivered;
        (self.outbox.confirmed_commit, self.state) = (0, TransferState::Undelivered);
        self.send_commit(true, device);
        if !was_undelivered && !self.pending_checks.is_empty() {
            self.state = TransferState::Sending;
        }
    }

    /// Queues a check with no commit. If it is the first to reach the host, all values are resent.
    pub fn repeat_check(&mut self) {
        self.queued_check = self.queued_check.or(Some(HostCheck(self.last_checked_commit)));
    }

    pub fn handle_host_status(
        &mut self,
        check: HostCheck,
        status: HostStatus,
        device: &dyn LmsDevice,
    ) {
        let was_never_reached = self.host == HostHistory::NeverReached;
        let is_reachable = status == HostStatus::Reachable;
        self.has_host_responded |= status != HostStatus::Unreachable;
        self.is_session_expired = match (status, self.rejected_since_ms) {
            (HostStatus::Unauthorized, since_ms) => {
                self.host == HostHistory::Reached || since_ms.is_some()
            }
            (HostStatus::Reachable, Some(since_ms)) => {
                self.is_session_expired
                    || device.get_time_ms().saturating_sub(since_ms) >= REJECTION_TIMEOUT_MS
            }
            (HostStatus::Reachable, None) | (HostStatus::Unreachable, _) => false,
        };
        if is_reachable {
            self.host = HostHistory::Reached;
        }
        if is_reachable && was_never_reached {
            // The host does allow checks, so the earlier failures were real outages.
            self.resend_all_values(true, device);
        } else if self.pending_checks.contains(&check) {
            self.pending_checks.retain(|pending| *pending != check);
            if !is_reachable {
                self.handle_check_failure(device);
            } else if self.pending_checks.is_empty() {
                self.confirm_commit();
            }
        }
    }

    /// A check has failed or timed out.
    pub fn handle_check_failure(&mut self, device: &dyn LmsDevice) {
        if self.host == HostHistory::Reached || !device.is_online() {
            self.record_failure();
        } else {
            self.host = HostHistory::NeverReached;
            self.confirm_commit();
        }
    }

    /// Returns whether all values must now be resent.
    pub fn set_hidden(&mut self, is_hidden: bool) -> bool {
        self.is_hidden = is_hidden;
        !is_hidden && std::mem::take(&mut self.has_resent_while_hidden)
    }

    /// Whether nothing is in flight, and a pair of commits would arrive in order.
    pub fn is_idle(&self) -> bool {
        matches!(self.state, TransferState::Delivered | TransferState::Unconfirmed)
            && !self.is_hidden
    }

    /// Whether no value can need to be resent.
    pub fn is_settled(&self) -> bool {
        self.state == TransferState::Delivered && !self.has_resent_while_hidden
    }

    fn confirm_commit(&mut self) {
        self.cancel_checks();
        self.has_failed = false;
        self.outbox.confirmed_commit = self.last_checked_commit;
        self.state = match self.host {
            HostHistory::Reached => TransferState::Delivered,
            HostHistory::Unchecked | HostHistory::NeverReached => TransferState::Unconfirmed,
        };
    }

    fn record_failure(&mut self) {
        self.cancel_checks();
        (self.state, self.has_failed) = (TransferState::Undelivered, true);
    }

    fn cancel_checks(&mut self) {
        (self.queued_check, self.pending_checks) = (None, Vec::new());
    }
}
