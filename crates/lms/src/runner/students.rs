//! Changing student on a shared device.

use on_target_session::{Device, SessionEvent};

use super::stage::Stage;
use super::state::ActivityRunner;
use crate::device::LmsDevice;
use crate::gradebook::{AbsenceReason, Gradebook};

/// After this long, the person who opens an attempt may not be the student who left it.
const IDLE_TIMEOUT_MS: u64 = 30 * 60 * 1000;

impl ActivityRunner {
    /// Answers [`Stage::IdentityCheck`]: the same student is continuing.
    pub fn confirm_same_student(&mut self) -> SessionEvent {
        self.needs_identity_check = false;
        SessionEvent::Reopen
    }

    /// An LMS identifies the student, and offers new attempts itself.
    pub fn can_change_student(&self) -> bool {
        !self.gradebook.is_lms()
    }

    /// Returns whether there were marks to clear. They can be restored, in case of a mistake.
    pub fn start_as_new_student(&mut self, device: &dyn LmsDevice) -> bool {
        self.synchronize_record(device);
        let previous_attempt = self.reset_attempt(device);
        self.claim_attempt();
        let had_marks = !previous_attempt.marks().is_empty();
        if had_marks {
            self.gradebook.set_cleared_attempt(&self.activity, Some(previous_attempt), device);
        }
        self.publish_change(device);
        had_marks
    }

    /// True until the new student has a mark of their own.
    pub fn can_restore_cleared_attempt(&self, device: &dyn Device) -> bool {
        self.attempt.marks().is_empty()
            && self.gradebook.get_cleared_attempt(&self.activity, device).is_some()
    }

    pub fn restore_cleared_attempt(&mut self, device: &dyn LmsDevice) -> SessionEvent {
        self.synchronize_record(device);
        if let Some(cleared_attempt) = self.gradebook.get_cleared_attempt(&self.activity, device)
            && self.attempt.marks().is_empty()
        {
            self.attempt = cleared_attempt;
            self.gradebook.set_cleared_attempt(&self.activity, None, device);
        }
        self.publish_change(device)
    }

    /// Records that the attempt is the current student's, and not one left on the device.
    pub(super) fn claim_attempt(&mut self) {
        if let Gradebook::Absent(AbsenceReason::LateApi { own_seed }) = &mut self.gradebook {
            *own_seed = Some(self.attempt.initial_seed().into());
        }
    }

    /// Whoever opens a submitted attempt is most likely the next student.
    pub(super) fn check_identity_on_load(&mut self, left_at_ms: Option<u64>, device: &dyn Device) {
        self.needs_identity_check |=
            !self.attempt.submitted_by.is_empty() && self.can_change_student();
        self.check_identity_if_idle(left_at_ms, device);
    }

    pub(super) fn check_identity_if_idle(&mut self, left_at_ms: Option<u64>, device: &dyn Device) {
        let has_timed_out = left_at_ms
            .is_some_and(|time_ms| device.get_time_ms().saturating_sub(time_ms) > IDLE_TIMEOUT_MS);
        self.needs_identity_check |=
            has_timed_out && self.can_change_student() && self.has_progress(device);
    }

    fn has_progress(&self, device: &dyn Device) -> bool {
        !self.attempt.marks().is_empty()
            || match self.get_stage(device) {
                Stage::Round(session) => session.is_under_way() || session.hints().taken > 0,
                Stage::NeedsLms | Stage::NeedsNewAttempt => false,
                Stage::IdentityCheck | Stage::NeedsDictionary | Stage::Summary => true,
            }
    }
}
