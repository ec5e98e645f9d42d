//! Naming an attempt, and converting it for submission to the teacher.

use on_target_formats::envelope::Submission;
use on_target_formats::name::{NameError, normalize_name};
use on_target_session::SessionEvent;

use super::state::ActivityRunner;
use crate::device::LmsDevice;

impl ActivityRunner {
    /// The name is stored in the attempt, so it survives a reload and no new student inherits it.
    /// If another tab has changed the attempt, the name is not stored and an event is returned.
    ///
    /// # Errors
    ///
    /// `text` is not a valid name.
    pub fn set_student_name(
        &mut self,
        text: &str,
        device: &dyn LmsDevice,
    ) -> Result<Option<SessionEvent>, NameError> {
        let name = normalize_name(text)?;
        let event = self.synchronize_record(device);
        if event.is_none() {
            self.attempt.submitted_by = name;
            self.save_attempt(device);
        }
        Ok(event)
    }

    /// The current attempt, finished or not. Its name is empty until [`Self::set_student_name`].
    pub fn create_submission(&self) -> Submission {
        Submission::from_attempt(&self.attempt, &self.activity)
    }
}
