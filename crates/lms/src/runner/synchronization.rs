//! Adopts changes that other tabs have made to the attempt.

use on_target_session::{ExternalChange, SessionEvent, Warning};

use super::state::ActivityRunner;
use crate::device::LmsDevice;

impl ActivityRunner {
    /// Adopts another tab's changes, without which this tab could replay a round for a higher mark.
    pub fn synchronize_record(&mut self, device: &dyn LmsDevice) -> Option<SessionEvent> {
        let change = self.synchronizer.as_ref()?.detect_change(device)?;
        self.reset_attempt(device);
        self.needs_identity_check = false;
        if change == ExternalChange::Modified && self.gradebook.as_scorm().is_some() {
            self.adopt_scorm_record(device);
        } else {
            self.load_attempt(change == ExternalChange::Erased, device);
        }
        Some(SessionEvent::Reopen)
    }

    /// A SCORM session commits when it is hidden or closed, and must not commit a stale attempt.
    pub(super) fn synchronize_before_commit(
        &mut self,
        device: &dyn LmsDevice,
    ) -> Option<SessionEvent> {
        self.gradebook.as_scorm()?;
        self.synchronize_record(device)
    }

    fn adopt_scorm_record(&mut self, device: &dyn LmsDevice) {
        let stored_attempt = self.open_record(false, device).map(|(attempt, _)| attempt);
        if let Some(attempt) = stored_attempt.or_else(|| self.gradebook.get_lms_attempt()) {
            self.attempt = attempt;
        }
        if let Some(scorm) = self.gradebook.as_scorm_mut() {
            scorm.adopt_attempt(&self.activity, &self.attempt, device);
        }
        device.report_warning(Warning::OpenElsewhere);
    }
}
