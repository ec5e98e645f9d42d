//! The progress, answers, score and status that a SCORM session reports.

use on_target_formats::activity::{Activity, Attempt};
use on_target_formats::package::cmi::{EXIT, SCORE, STATUS};

use super::interaction::list_interaction_elements;
use super::session::ScormSession;
use crate::answer::Answer;
use crate::device::LmsDevice;

impl ScormSession {
    /// Writes each move for the next commit, which the LMS may make by itself. A clock tick is not
    /// written, since a write can be a request.
    pub fn update_attempt(&mut self, attempt: &Attempt, device: &dyn LmsDevice) {
        let Ok(own_attempt) = &mut self.attempt else { return };
        // A new mark or round is about to be reported, so it is not written here.
        let is_move = own_attempt.replace(attempt.clone()).is_some_and(|previous| {
            (previous.round_index(), previous.marks()) == (attempt.round_index(), attempt.marks())
                && previous.game().log != attempt.game().log
        });
        if is_move && self.can_write() {
            self.queue_progress();
            self.retrier.outbox.write_values(device);
        }
    }

    /// Adopts `attempt` from another window, which has already sent its answers. The score is sent
    /// from here too, or this session would end by writing an older one.
    pub fn adopt_attempt(
        &mut self,
        activity: &Activity,
        attempt: &Attempt,
        device: &dyn LmsDevice,
    ) {
        let mark_count = attempt.marks().len();
        let new_mark_count = mark_count.saturating_sub(self.reported_round_count);
        self.next_interaction_index =
            self.next_interaction_index.map(|index| index + new_mark_count);
        (self.reported_round_count, self.has_unwritten_input) = (mark_count, true);
        let Ok(own_attempt) = &mut self.attempt else { return };
        let previous_index = own_attempt.replace(attempt.clone()).map(|own| own.round_index());
        if new_mark_count > 0 || previous_index != Some(attempt.round_index()) {
            self.report_attempt(activity, attempt, device);
        }
    }

    pub fn report_attempt(
        &mut self,
        activity: &Activity,
        attempt: &Attempt,
        device: &dyn LmsDevice,
    ) {
        if !self.can_write() {
            return;
        }
        let (mark_count, round_count) = (attempt.marks().len(), activity.rounds.len());
        let is_significant =
            self.retrier.outbox.commit_count == 0 || self.reported_round_count != mark_count;
        let new_rounds = std::mem::replace(&mut self.reported_round_count, mark_count)..mark_count;
        self.needs_final_resend |= !new_rounds.is_empty();
        let total = (mark_count > 0).then(|| attempt.compute_total(activity, 100));
        self.best.score = self.best.score.max(total);
        self.best.is_complete |= mark_count == round_count;
        self.is_at_summary = attempt.round_index() == round_count;

        self.queue_progress();
        new_rounds
            .filter_map(|index| Answer::from_round(index, activity, attempt, device))
            .for_each(|answer| self.queue_answer(&answer));
        self.queue_result(mark_count < round_count);
        self.commit_progress(is_significant, device);
        self.finish_if_settled(device);
    }

    fn queue_answer(&mut self, answer: &Answer) {
        let index = self.next_interaction_index.unwrap_or(answer.round_index);
        self.next_interaction_index = self.next_interaction_index.map(|index| index + 1);
        for (element, value) in list_interaction_elements(answer, index) {
            self.retrier.outbox.queue_value(&element, &value);
        }
    }

    fn queue_result(&mut self, has_unmarked_rounds: bool) {
        let outbox = &mut self.retrier.outbox;
        if let Some(score) = self.best.score
            && Some(score * 100) > self.initial_score_hundredths
        {
            outbox.queue_value("cmi.core.score.min", "0");
            outbox.queue_value("cmi.core.score.max", "100");
            outbox.queue_value(SCORE, &score.to_string());
        }
        if !self.was_complete {
            let status = if self.best.is_complete { "completed" } else { "incomplete" };
            outbox.queue_value(STATUS, status);
        }
        // A session's exit is initially empty, and Kolibri rejects an empty value.
        if has_unmarked_rounds || outbox.has_element(EXIT) {
            outbox.queue_value(EXIT, if has_unmarked_rounds { "suspend" } else { "" });
        }
    }
}
