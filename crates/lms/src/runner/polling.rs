//! Polling for a SCORM `API` that appears after the package has loaded, as Open edX's can, and for
//! the deadline of the first SLS read.

use on_target_formats::activity::Attempt;
use on_target_session::{SessionEvent, Warning};

use super::state::ActivityRunner;
use crate::device::LmsDevice;
use crate::gradebook::{AbsenceReason, Gradebook};
use crate::scorm::{LaunchError, ScormSession};

const POLL_INTERVAL_MS: u32 = 250;

impl ActivityRunner {
    /// How often to call [`Self::poll_lms`].
    pub fn get_poll_interval_ms(&self) -> Option<u32> {
        let is_late = matches!(self.gradebook, Gradebook::Absent(AbsenceReason::LateApi { .. }));
        (is_late || self.is_waiting_for_lms()).then_some(POLL_INTERVAL_MS)
    }

    /// The runner is unchanged unless an event is returned.
    pub fn poll_lms(&mut self, device: &dyn LmsDevice) -> Option<SessionEvent> {
        self.get_poll_interval_ms()?;
        if let Gradebook::Sls(sls) = &mut self.gradebook {
            sls.first_read_deadline_ms
                .take_if(|deadline_ms| device.get_time_ms() >= *deadline_ms)?;
            return Some(SessionEvent::Reopen);
        }
        match (ScormSession::launch(&self.activity, device), &self.gradebook) {
            (Ok(scorm), _) => self.connect_to_lms(scorm, device),
            (Err(LaunchError::InitializeRejected), _) => {
                self.continue_without_lms(AbsenceReason::Standalone, device);
            }
            (Err(LaunchError::ApiNotFound), &Gradebook::AwaitingApi { deadline_ms })
                if device.get_time_ms() >= deadline_ms =>
            {
                self.continue_without_lms(AbsenceReason::LateApi { own_seed: None }, device);
            }
            (Err(LaunchError::ApiNotFound), _) => return None,
        }
        Some(SessionEvent::Reopen)
    }

    fn continue_without_lms(&mut self, reason: AbsenceReason, device: &dyn LmsDevice) {
        device.report_warning(Warning::NoGradebook);
        self.gradebook = Gradebook::Absent(reason);
        let left_at_ms = self.load_attempt(false, device);
        self.check_identity_on_load(left_at_ms, device);
        if !self.attempt.has_begun() {
            self.claim_attempt();
        }
    }

    /// What was played meanwhile counts, unless the LMS has work of its own: first marks are final.
    fn connect_to_lms(&mut self, mut scorm: ScormSession, device: &dyn LmsDevice) {
        let is_transferable = self.is_attempt_claimed()
            && !scorm.is_review
            && self.attempt.has_begun()
            && !scorm.attempt().is_some_and(Attempt::has_begun);
        let synchronizer = self.synchronizer.take();
        if is_transferable {
            scorm.update_attempt(&self.attempt, device);
            // The next student on this device must not find it.
            if let Some(synchronizer) = synchronizer {
                synchronizer.remove_record(device);
            }
        } else {
            if self.attempt.has_begun() {
                device.report_warning(Warning::ConnectedLate);
            }
            self.reset_attempt(device);
        }
        (self.gradebook, self.needs_identity_check) = (Gradebook::Scorm(Box::new(scorm)), false);
        self.load_attempt(false, device);
    }

    fn is_attempt_claimed(&self) -> bool {
        matches!(
            &self.gradebook,
            Gradebook::Absent(AbsenceReason::LateApi { own_seed: Some(seed) })
                if seed == self.attempt.initial_seed()
        )
    }
}
