//! Starts a SCORM session, and reconciles the LMS's attempt with the device's copy.

use on_target_formats::activity::{Activity, Attempt};
use on_target_formats::migrations::parse_finished_attempt;
use on_target_formats::package::BestResult;
use on_target_formats::package::cmi::{self, EXIT, SCORE, STATUS, SUSPEND_DATA};
use on_target_formats::save::{RecordError, decode_record};
use on_target_session::{Device, Warning};

use super::api;
use super::attempt_cache::AttemptCache;
use super::commit_retrier::CommitRetrier;
use super::session::ScormSession;
use crate::device::LmsDevice;

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error("no accessible window has a SCORM `API` object")]
    ApiNotFound,
    #[error("`LMSInitialize` failed and `{STATUS}` is empty")]
    InitializeRejected,
}

impl ScormSession {
    pub fn launch(activity: &Activity, device: &dyn LmsDevice) -> Result<Self, LaunchError> {
        let get_value = |element| api::get_value(element, device);
        let is_initialized = api::initialize_session(device).ok_or(LaunchError::ApiNotFound)?;
        let status = get_value(STATUS);
        // Some systems leave a session open across a reload, and reject a second initialization.
        if !is_initialized && status.is_empty() {
            return Err(LaunchError::InitializeRejected);
        }
        let suspend_data = get_value(SUSPEND_DATA);
        let attempt = parse_suspend_data(&suspend_data, activity);
        let is_package_replaced = !suspend_data.is_empty() && attempt == Ok(None);
        let mut best = BestResult::parse(&suspend_data);
        // The first release stored no best result. Open edX returns no status, but does return
        // the exit.
        if is_package_replaced
            && best.score.is_none()
            && status.is_empty()
            && get_value(EXIT) != "suspend"
        {
            let fields = decode_record(&suspend_data).ok();
            best = fields.and_then(|fields| parse_finished_attempt(&fields)).unwrap_or(best);
        }
        let mode = get_value("cmi.core.lesson_mode");
        let mut session = Self {
            is_review: matches!(mode.as_str(), "review" | "browse")
                || get_value("cmi.core.credit") == "no-credit",
            needs_substitute_rounds: false,
            needs_new_attempt: is_package_replaced && mode == "review",
            is_page_closed: false,
            uncommitted_move_count: 0,
            retrier: CommitRetrier::default(),
            cache: AttemptCache::open(activity, &get_value("cmi.core.student_id"), device),
            is_new_attempt: false,
            has_unwritten_input: false,
            attempt,
            start_time_ms: device.get_time_ms(),
            best,
            initial_score_hundredths: cmi::parse_hundredths(&get_value(SCORE)),
            was_complete: matches!(status.as_str(), "completed" | "passed" | "failed"),
            reported_round_count: 0,
            next_interaction_index: (get_value("cmi.interactions._count").parse::<u16>().ok())
                .map(usize::from),
            needs_final_resend: false,
            is_at_summary: false,
            is_finished: false,
        };
        // Moodle would complete a preview that ends as "not attempted", and so consume the attempt.
        if mode == "browse" && matches!(status.as_str(), "" | "not attempted") {
            session.retrier.outbox.queue_value(STATUS, "browsed");
            session.retrier.outbox.commit_values(device);
        }
        if let Err(error) = session.attempt {
            device.report_warning(Warning::UnreadableRecord(error, SUSPEND_DATA.into()));
        }
        session.reported_round_count = session.attempt().map_or(0, |attempt| attempt.marks().len());
        if session.is_review {
            session.start_review(activity, device);
        } else {
            session.merge_cached_attempt(activity, device);
            if is_package_replaced && session.get_best_score() > 0 {
                device.report_warning(Warning::Replaced);
            }
        }
        Ok(session)
    }

    fn start_review(&mut self, activity: &Activity, device: &dyn Device) {
        // The last commit may have arrived although its check failed.
        if let Ok(Some(attempt)) = &self.attempt
            && let Some(cached) = self.cache.find_copy(attempt, activity, device)
            && cached.marks() == attempt.marks()
        {
            self.cache.set_undelivered(false, device);
        }
        let round_count = activity.rounds.len();
        if self.reported_round_count < round_count && !self.needs_new_attempt {
            (self.needs_substitute_rounds, self.attempt) = (true, Ok(None));
            device.report_warning(Warning::Previewing);
        } else if self.attempt().is_some_and(|attempt| attempt.round_index() < round_count) {
            device.report_warning(Warning::Reviewing);
        }
    }

    /// Adopts the device's copy of the attempt, unless the LMS has later or different marks.
    fn merge_cached_attempt(&mut self, activity: &Activity, device: &dyn Device) {
        let Ok(lms_attempt) = &mut self.attempt else { return };
        let cached_attempt = match lms_attempt {
            Some(attempt) if attempt.has_begun() => self.cache.find_copy(attempt, activity, device),
            // Another device may have opened the activity while this one held undelivered marks.
            Some(attempt) => (self.cache.find_undelivered(activity, device))
                .filter(|cached| !cached.marks().is_empty())
                .or_else(|| self.cache.find_copy(attempt, activity, device)),
            None => self.cache.find_undelivered(activity, device),
        };
        let cached_total = (cached_attempt.as_ref())
            .filter(|attempt| !attempt.marks().is_empty())
            .map(|attempt| attempt.compute_total(activity, 100));
        self.is_new_attempt = lms_attempt.is_none() && cached_total.is_none();
        self.best.score = self.best.score.max(cached_total);
        if let Some(cached) = cached_attempt
            && lms_attempt.as_ref().is_none_or(|lms| {
                cached.is_ahead_of(lms)
                    || cached.marks() == lms.marks() && !lms.is_ahead_of(&cached)
            })
        {
            *lms_attempt = Some(cached);
        }
    }
}

/// `None` if `suspend_data` is empty or belongs to other rounds, as it does after a teacher has
/// replaced the package.
fn parse_suspend_data(
    suspend_data: &str,
    activity: &Activity,
) -> Result<Option<Attempt>, RecordError> {
    if suspend_data.is_empty() {
        return Ok(None);
    }
    let fields = decode_record(suspend_data)?;
    let is_same_activity = fields.get("activity") == Some(&Attempt::compute_activity_id(activity));
    is_same_activity
        .then(|| Attempt::parse(&fields, activity).ok_or(RecordError::Corrupt))
        .transpose()
}
