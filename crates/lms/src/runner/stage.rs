use on_target_formats::save::RecordError;
use on_target_session::{Device, Purpose, ResumeError, Session, Warning};

use super::state::ActivityRunner;

/// Which screen to show.
pub enum Stage {
    /// The LMS that holds the attempt has not appeared yet.
    NeedsLms,
    /// The package has changed since the attempt ended, and the LMS gives no credit for more play.
    NeedsNewAttempt,
    /// The attempt was submitted or has been idle, so a new student may be at the device.
    IdentityCheck,
    NeedsDictionary,
    Round(Box<Session>),
    Summary,
}

impl ActivityRunner {
    /// If the open round cannot be replayed, it restarts, and the attempt retains its marks.
    pub fn get_stage(&self, device: &dyn Device) -> Stage {
        if self.is_waiting_for_lms() {
            return Stage::NeedsLms;
        }
        if self.gradebook.as_scorm().is_some_and(|scorm| scorm.needs_new_attempt) {
            return Stage::NeedsNewAttempt;
        }
        if self.needs_identity_check {
            return Stage::IdentityCheck;
        }
        let Some(link) = self.activity.rounds.get(self.attempt.round_index()) else {
            return Stage::Summary;
        };
        let (saved, context) = (self.attempt.game(), device.get_input_context());
        Stage::Round(Box::new(match Session::resume(link, Purpose::Marked, saved, context) {
            Ok(session) => session,
            Err(ResumeError::DictionaryNotLoaded) => return Stage::NeedsDictionary,
            Err(ResumeError::IllegalMove) => {
                device.report_warning(Warning::UnreadableRecord(
                    RecordError::Corrupt,
                    saved.moves.clone(),
                ));
                Session::new(link, Purpose::Marked, &saved.seed, context)
            }
        }))
    }
}
