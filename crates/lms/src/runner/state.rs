//! The runner's state, and how its attempt is loaded and saved.

use on_target_formats::activity::{Activity, Attempt};
use on_target_formats::migrations::fill_missing_date;
use on_target_session::records::RecordSlot;
use on_target_session::{Device, RecordSynchronizer, SessionEvent};

use crate::answer::Answer;
use crate::device::LmsDevice;
use crate::gradebook::Gradebook;

/// Runs one student's attempt at an activity: its rounds, its record and its gradebook.
pub struct ActivityRunner {
    pub(super) activity: Activity,
    pub(super) attempt: Attempt,
    pub(super) gradebook: Gradebook,
    /// `None` if nothing is stored on the device.
    pub(super) synchronizer: Option<RecordSynchronizer>,
    /// The person at the device may not be the student who made the attempt.
    pub(super) needs_identity_check: bool,
    /// When the page was hidden, until it is visible again.
    pub(super) hidden_at_ms: Option<u64>,
}

impl ActivityRunner {
    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// One for each round that has a mark.
    pub fn list_answers(&self, device: &dyn Device) -> Vec<Answer<'_>> {
        (0..)
            .map_while(|index| Answer::from_round(index, &self.activity, &self.attempt, device))
            .collect()
    }

    /// Whether play must wait, because the LMS may be about to supply an attempt.
    pub(super) fn is_waiting_for_lms(&self) -> bool {
        match &self.gradebook {
            Gradebook::AwaitingApi { .. } => true,
            Gradebook::Sls(sls) => {
                sls.first_read_deadline_ms.is_some() && !self.attempt.has_begun()
            }
            Gradebook::Absent(_) | Gradebook::Preview { .. } | Gradebook::Scorm(_) => false,
        }
    }

    /// Replaces the attempt with a new one, and returns the previous one.
    pub(super) fn reset_attempt(&mut self, device: &dyn Device) -> Attempt {
        std::mem::replace(&mut self.attempt, Attempt::new(&self.activity, &device.generate_seed()))
    }

    /// Loads the stored attempt, or stores the new one. Returns when its record was last written.
    pub(super) fn load_attempt(
        &mut self,
        is_suspended: bool,
        device: &dyn LmsDevice,
    ) -> Option<u64> {
        if self.gradebook.as_scorm().is_some_and(|scorm| scorm.needs_substitute_rounds) {
            self.activity = self.activity.with_substitute_rounds();
            self.reset_attempt(device);
        }
        let (stored_attempt, write_time_ms) = self.open_record(is_suspended, device).unzip();
        let write_time_ms = write_time_ms.flatten();
        match (self.gradebook.get_lms_attempt(), stored_attempt) {
            (None, Some(attempt)) => self.attempt = attempt,
            (lms_attempt, _) => {
                self.attempt = lms_attempt.unwrap_or_else(|| self.attempt.clone());
                self.save_attempt(device);
            }
        }
        if let Some(time_ms) = write_time_ms {
            fill_missing_date(&mut self.attempt, || device.format_date(time_ms));
        }
        self.report_attempt(device);
        write_time_ms
    }

    /// Returns the attempt that the device holds, and when it was written.
    pub(super) fn open_record(
        &mut self,
        is_suspended: bool,
        device: &dyn Device,
    ) -> Option<(Attempt, Option<u64>)> {
        let key = self.gradebook.select_key(&self.activity, &self.attempt)?;
        let mut attempt = None;
        let (slot, fields) = RecordSlot::open(device, &key, &mut |fields| {
            attempt = Attempt::parse(fields, &self.activity);
            attempt.is_some()
        });
        let write_time_ms = fields.as_ref().and_then(|fields| fields.get("at")?.parse().ok());
        self.synchronizer = Some(RecordSynchronizer::new(slot, fields, is_suspended, device));
        attempt.map(|attempt| (attempt, write_time_ms))
    }

    /// Saves and reports a change to the attempt that requires another screen.
    pub(super) fn publish_change(&mut self, device: &dyn LmsDevice) -> SessionEvent {
        self.synchronizer.iter_mut().for_each(RecordSynchronizer::resume_writes);
        self.save_attempt(device);
        self.report_attempt(device);
        self.needs_identity_check = false;
        SessionEvent::Reopen
    }

    pub(super) fn save_attempt(&mut self, device: &dyn LmsDevice) {
        if let Some(scorm) = self.gradebook.as_scorm_mut() {
            scorm.update_attempt(&self.attempt, device);
        }
        if let Some(synchronizer) = &mut self.synchronizer {
            synchronizer.save_record(device, self.attempt.to_fields());
        }
    }

    pub(super) fn report_attempt(&mut self, device: &dyn LmsDevice) {
        self.gradebook.report_attempt(&self.activity, &self.attempt, device);
    }
}
