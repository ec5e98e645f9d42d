//! Opening an attempt, playing its rounds, and hiding its page.

use on_target_formats::activity::{Activity, Attempt};
use on_target_session::{Input, RecordSynchronizer, Session, SessionEvent};

use super::state::ActivityRunner;
use crate::device::LmsDevice;
use crate::gradebook::{Gradebook, Launch};

impl ActivityRunner {
    pub fn open(activity: Activity, launch: Launch, device: &dyn LmsDevice) -> Self {
        let gradebook = Gradebook::open(launch, &activity, device);
        let attempt = Attempt::new(&activity, &device.generate_seed());
        let mut runner = Self {
            activity,
            attempt,
            gradebook,
            synchronizer: None,
            needs_identity_check: false,
            hidden_at_ms: None,
        };
        let left_at_ms = runner.load_attempt(false, device);
        runner.check_identity_on_load(left_at_ms, device);
        runner
    }

    /// Passes `input` to `session`, the open round, and then saves and reports the attempt.
    pub fn handle_input(
        &mut self,
        session: &mut Session,
        input: Input,
        device: &dyn LmsDevice,
    ) -> Vec<SessionEvent> {
        if let Some(event) = self.synchronize_record(device) {
            return vec![event];
        }
        if input.is_by_person() {
            self.synchronizer.iter_mut().for_each(RecordSynchronizer::resume_writes);
            if let Some(scorm) = self.gradebook.as_scorm_mut() {
                scorm.record_input();
            }
        }
        let (entry_count, mark_count) = (session.log().len(), self.attempt.marks().len());
        let events = session.handle_input(input, device.get_input_context());
        let mark = session.compute_mark(device.get_dictionary());
        self.attempt.record_round(&session.to_saved_game(), mark);
        let has_log_changed = session.log().len() != entry_count;
        if has_log_changed {
            self.attempt.date = device.get_today();
        }
        self.save_attempt(device);
        if self.attempt.marks().len() > mark_count {
            self.gradebook.set_cleared_attempt(&self.activity, None, device);
            self.report_attempt(device);
        } else if has_log_changed && let Some(scorm) = self.gradebook.as_scorm_mut() {
            scorm.uncommitted_move_count += 1;
        }
        events
    }

    /// Opens the next round, if the open one has its mark.
    pub fn advance_round(&mut self, device: &dyn LmsDevice) -> SessionEvent {
        self.synchronize_record(device).unwrap_or_else(|| {
            self.attempt.advance_round(&self.activity);
            self.publish_change(device)
        })
    }

    /// A shared tablet is often woken with the page still open, so identity is checked here too.
    pub fn set_hidden(&mut self, is_hidden: bool, device: &dyn LmsDevice) -> Option<SessionEvent> {
        let event = self.synchronize_before_commit(device);
        self.gradebook.set_hidden(is_hidden, device);
        if is_hidden {
            self.hidden_at_ms = Some(device.get_time_ms());
            return event;
        }
        let left_at_ms = self.hidden_at_ms.take();
        self.check_identity_if_idle(left_at_ms, device);
        event.or(self.needs_identity_check.then_some(SessionEvent::Reopen))
    }
}
