//! The state of one SCORM 1.2 session.

use on_target_formats::activity::Attempt;
use on_target_formats::package::BestResult;
use on_target_formats::package::cmi::SUSPEND_DATA;
use on_target_formats::save::RecordError;

use super::attempt_cache::AttemptCache;
use super::commit_retrier::CommitRetrier;

pub struct ScormSession {
    /// The session earns no credit, as in a review or a preview.
    pub is_review: bool,
    /// The session earns no credit and the rounds are still to be played, so others are shown.
    pub needs_substitute_rounds: bool,
    /// The package was replaced after the attempt ended, so only a new attempt can count.
    pub needs_new_attempt: bool,
    /// The page has closed, though the browser may restore it.
    pub is_page_closed: bool,
    pub uncommitted_move_count: u32,
    pub retrier: CommitRetrier,
    pub(super) cache: AttemptCache,
    /// The LMS held no attempt at launch, and the device had none to send it.
    pub(super) is_new_attempt: bool,
    /// A person has acted since the progress was last written. An idle window must write none,
    /// since the attempt may have continued on another device.
    pub(super) has_unwritten_input: bool,
    /// The latest progress. Suspend data that cannot be decoded is never overwritten.
    pub(super) attempt: Result<Option<Attempt>, RecordError>,
    pub(super) start_time_ms: u64,
    /// The LMS lets a later, lower score replace a higher one, so only the best is written.
    pub(super) best: BestResult,
    /// The score at launch, if the LMS returned one.
    pub(super) initial_score_hundredths: Option<u32>,
    pub(super) was_complete: bool,
    /// How many rounds the LMS has been given answers for.
    pub(super) reported_round_count: usize,
    /// `None` if the LMS does not return its count of interactions.
    pub(super) next_interaction_index: Option<usize>,
    /// A mark of this session has been sent only once.
    pub(super) needs_final_resend: bool,
    pub(super) is_at_summary: bool,
    pub(super) is_finished: bool,
}

impl ScormSession {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref().ok()?.as_ref()
    }

    /// The score that the gradebook has or is being sent, out of 100.
    pub fn get_best_score(&self) -> u32 {
        let initial_score =
            self.initial_score_hundredths.map(|hundredths| hundredths.saturating_add(50) / 100);
        initial_score.max(self.best.score).unwrap_or(0)
    }

    /// The key of the device's copy. `new_attempt` is used if there is no attempt yet.
    pub fn select_cache_key(&mut self, new_attempt: &Attempt) -> Option<String> {
        let attempt = self.attempt.as_ref().ok()?.as_ref().unwrap_or(new_attempt);
        (!self.is_review).then(|| self.cache.select_key(attempt))
    }

    pub fn record_input(&mut self) {
        self.has_unwritten_input = true;
    }

    pub(super) fn can_write(&self) -> bool {
        !self.is_review && !self.is_finished
    }

    pub(super) fn queue_progress(&mut self) {
        if let Ok(Some(attempt)) = &self.attempt {
            let suspend_data = attempt.encode_suspend_data_with_prefix(&self.best.to_fields());
            self.retrier.outbox.queue_value(SUSPEND_DATA, &suspend_data);
        }
    }
}
