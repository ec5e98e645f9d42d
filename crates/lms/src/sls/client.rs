//! Sends the running score to SLS, one request at a time.

use on_target_formats::activity::{Activity, Attempt};
use on_target_formats::package::{SlsLaunch, compute_sls_max_score};

use super::messages::{SlsRequest, SlsResponse, SlsScore};
use crate::status::TransferState;

/// The delay before each retry of a failed read. After these the score counts as undelivered.
const RETRY_DELAYS_MS: [u32; 2] = [1000, 3000];
/// How long a device with no work of its own waits for the progress that SLS holds.
const FIRST_READ_TIMEOUT_MS: u64 = 3000;

pub struct SlsClient {
    pub launch: SlsLaunch,
    /// The request that is to be started next.
    pub queued_request: Option<SlsRequest>,
    pub is_undelivered: bool,
    pub is_token_expired: bool,
    /// The best score that SLS has returned or accepted.
    pub stored_score: Option<u32>,
    /// The attempt's record at its latest mark, which is written with the score.
    pub progress: String,
    /// Until the first read completes, the time at which to stop waiting for it.
    pub first_read_deadline_ms: Option<u64>,
    earned_score: Option<SlsScore>,
    sent_score: Option<SlsScore>,
    /// While a request is in flight, how many reads have failed.
    failed_read_count: Option<usize>,
    is_stored_score_known: bool,
}

impl SlsClient {
    /// It starts with a read, in case the student has played on another device.
    pub fn new(launch: SlsLaunch, now_ms: u64) -> Self {
        Self {
            launch,
            queued_request: Some(SlsRequest::Read { delay_ms: 0 }),
            is_undelivered: false,
            is_token_expired: false,
            stored_score: None,
            progress: String::new(),
            first_read_deadline_ms: Some(now_ms.saturating_add(FIRST_READ_TIMEOUT_MS)),
            earned_score: None,
            sent_score: None,
            failed_read_count: Some(0),
            is_stored_score_known: false,
        }
    }

    pub fn get_transfer_state(&self) -> TransferState {
        if self.is_undelivered {
            TransferState::Undelivered
        } else if self.has_unsent_score() {
            TransferState::Sending
        } else {
            TransferState::Delivered
        }
    }

    /// Nothing is written until a round has a mark, so opening and closing records nothing.
    pub fn report_attempt(&mut self, activity: &Activity, attempt: &Attempt) {
        let max_score = compute_sls_max_score(activity.rounds.len());
        let marked_round_count = attempt.marks().len();
        let score = (marked_round_count > 0).then(|| SlsScore {
            score: attempt.compute_total(activity, max_score),
            max_score,
            marked_round_count,
        });
        if score.is_some() && score != self.earned_score {
            (self.earned_score, self.progress) = (score, attempt.encode_suspend_data());
        }
        self.send_pending();
    }

    /// Each write replaces the last, which may have come from another device, so it reads first.
    pub fn send_pending(&mut self) {
        if self.failed_read_count.is_none() && self.has_unsent_score() && !self.is_token_expired {
            self.failed_read_count = Some(0);
            self.queued_request = Some(SlsRequest::Read { delay_ms: 0 });
        }
    }

    /// A closing page has no time to read first, so it uses the last read, unless reads are failing.
    pub fn handle_page_close(&mut self) {
        if (self.is_stored_score_known || self.has_max_score()) && !self.is_token_expired {
            self.write_score();
        }
    }

    pub fn handle_response(&mut self, response: &SlsResponse) {
        self.first_read_deadline_ms = None;
        match *response {
            SlsResponse::State { score, .. } => {
                self.stored_score = self.stored_score.max(Some(score));
                self.is_stored_score_known = true;
                self.write_score();
            }
            SlsResponse::ReadUnsupported => {
                self.is_stored_score_known = true;
                self.write_score();
            }
            SlsResponse::ReadFailed => self.retry_read(),
            SlsResponse::Written(written) => {
                self.stored_score = self.stored_score.max(Some(written.score));
                (self.sent_score, self.failed_read_count, self.is_undelivered) =
                    (Some(written), None, false);
                self.send_pending();
            }
            SlsResponse::WriteFailed => self.end_requests(),
            SlsResponse::Unauthorized => {
                self.is_token_expired = true;
                self.end_requests();
            }
        }
    }

    /// A stored score that cannot be read may be higher, so only the maximum score overwrites it.
    fn retry_read(&mut self) {
        let failed_read_count = self.failed_read_count.unwrap_or(0);
        self.failed_read_count = Some(failed_read_count + 1);
        // Closing the page aborts a read in flight, so one failure implies nothing about the store.
        self.is_stored_score_known &= failed_read_count == 0;
        match RETRY_DELAYS_MS.get(failed_read_count) {
            Some(&delay_ms) => self.queued_request = Some(SlsRequest::Read { delay_ms }),
            None if self.has_max_score() => self.write_score(),
            None => self.end_requests(),
        }
    }

    /// A higher score that is already stored counts as delivery.
    fn write_score(&mut self) {
        match self.earned_score.filter(|_| self.has_unsent_score()) {
            None => self.end_requests(),
            Some(earned) if Some(earned.score) < self.stored_score => {
                self.handle_response(&SlsResponse::Written(earned));
            }
            Some(earned) => self.queued_request = Some(SlsRequest::Write(earned)),
        }
    }

    fn end_requests(&mut self) {
        (self.failed_read_count, self.is_undelivered) = (None, self.has_unsent_score());
    }

    fn has_unsent_score(&self) -> bool {
        self.earned_score != self.sent_score
    }

    fn has_max_score(&self) -> bool {
        self.earned_score.is_some_and(|earned| earned.score == earned.max_score)
    }
}
