//! When a SCORM session commits, retries and finishes.

use on_target_formats::package::cmi;

use super::api;
use super::commit_retrier::{HostCheck, HostStatus};
use super::session::ScormSession;
use crate::device::LmsDevice;
use crate::status::TransferState;

impl ScormSession {
    /// Whether the session needs only a response from the host in order to finish.
    pub fn is_waiting_for_host(&self) -> bool {
        self.is_at_summary && self.can_write() && self.retrier.state == TransferState::Unconfirmed
    }

    pub fn send_pending(&mut self, device: &dyn LmsDevice) {
        if self.is_waiting_for_host() {
            self.retrier.repeat_check();
        } else {
            self.commit_progress(false, device);
        }
    }

    /// A commit may have been lost at the start of the outage, even if it reported success.
    pub fn resend_after_outage(&mut self, device: &dyn LmsDevice) {
        if self.can_write() {
            self.retrier.resend_after_outage(device);
            self.update_undelivered_flag(device);
        }
    }

    pub fn set_hidden(&mut self, is_hidden: bool, device: &dyn LmsDevice) {
        if self.retrier.set_hidden(is_hidden) {
            self.resend_all_values(true, device);
        } else if is_hidden || self.retrier.state == TransferState::Undelivered {
            self.commit_progress(false, device);
        }
        self.finish_if_settled(device);
    }

    pub fn handle_host_status(
        &mut self,
        check: HostCheck,
        status: HostStatus,
        device: &dyn LmsDevice,
    ) {
        if self.can_write() {
            self.retrier.handle_host_status(check, status, device);
            self.update_undelivered_flag(device);
            self.finish_if_settled(device);
        }
    }

    pub fn handle_timeout(&mut self, device: &dyn LmsDevice) {
        self.retrier.handle_check_failure(device);
        self.update_undelivered_flag(device);
        self.finish_if_settled(device);
    }

    pub fn handle_page_close(&mut self, device: &dyn LmsDevice) {
        self.commit_progress(false, device);
        (self.is_page_closed, self.retrier.queued_check) = (true, None);
        self.finish_session(device);
    }

    /// Some players grade only a finished session, and a closing page's requests may be dropped.
    ///
    /// An outage can drop a commit and end before its check, so all values are first sent twice.
    pub(super) fn finish_if_settled(&mut self, device: &dyn LmsDevice) {
        if !self.is_at_summary {
            return;
        }
        if self.needs_final_resend && self.retrier.is_idle() {
            self.needs_final_resend = false;
            self.resend_all_values(false, device);
        } else if !self.needs_final_resend && self.retrier.is_settled() {
            self.finish_session(device);
        }
    }

    /// `is_significant` is true for a new mark or status, and false for a move.
    pub(super) fn commit_progress(&mut self, is_significant: bool, device: &dyn LmsDevice) {
        self.uncommitted_move_count = 0;
        if self.can_write() {
            if std::mem::take(&mut self.has_unwritten_input) {
                self.queue_progress();
            }
            let time =
                cmi::format_session_time(device.get_time_ms().saturating_sub(self.start_time_ms));
            self.retrier.outbox.queue_value("cmi.core.session_time", &time);
            self.retrier.send_commit(is_significant, device);
            self.update_undelivered_flag(device);
        }
    }

    fn resend_all_values(&mut self, follows_failure: bool, device: &dyn LmsDevice) {
        if self.can_write() {
            self.retrier.resend_all_values(follows_failure, device);
            self.update_undelivered_flag(device);
        }
    }

    fn finish_session(&mut self, device: &dyn LmsDevice) {
        if !std::mem::replace(&mut self.is_finished, true) {
            api::finish_session(device);
        }
    }

    /// The flag lets a later launch distinguish an LMS that has lost the attempt from one that has
    /// started another. A host that has never responded may have received nothing at all.
    fn update_undelivered_flag(&self, device: &dyn LmsDevice) {
        let is_undelivered = self.retrier.state == TransferState::Undelivered
            || self.is_new_attempt && !self.retrier.has_host_responded;
        self.cache.set_undelivered(is_undelivered && self.reported_round_count > 0, device);
    }
}
