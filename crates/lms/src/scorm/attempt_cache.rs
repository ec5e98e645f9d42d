//! The device's copy of a student's SCORM attempt. It carries work that the LMS has not received to
//! the next launch, and synchronizes two windows.
//!
//! A key holds fingerprints of the activity, the student, the page and the seed. Only the same
//! student's keys are ever read.

use on_target_formats::activity::{Activity, Attempt};
use on_target_formats::save::{compute_fingerprint, decode_record};
use on_target_session::attempt_keys::{
    format_scorm_prefix, format_undelivered_key, is_scorm_key, is_undelivered_key,
};
use on_target_session::{Device, records};

use crate::device::LmsDevice;

/// How long a delivered attempt stays on the device.
const RETENTION_MS: u64 = 30 * 24 * 3600 * 1000;

pub struct AttemptCache {
    student_prefix: String,
    page_prefix: String,
    has_student_id: bool,
    key: Option<String>,
}

impl AttemptCache {
    pub fn open(activity: &Activity, student_id: &str, device: &dyn LmsDevice) -> Self {
        remove_expired_attempts(device);
        let activity_id = Attempt::compute_activity_id(activity);
        let student_prefix = format_scorm_prefix(&activity_id, &compute_fingerprint(student_id));
        let page_prefix =
            format!("{student_prefix}{}-", compute_fingerprint(&device.get_page_path()));
        Self { student_prefix, page_prefix, has_student_id: !student_id.is_empty(), key: None }
    }

    /// The copy of `lms_attempt`. The seed identifies it, even if the package has moved to another
    /// URL or the LMS gives no student id.
    pub fn find_copy(
        &mut self,
        lms_attempt: &Attempt,
        activity: &Activity,
        device: &dyn Device,
    ) -> Option<Attempt> {
        let is_copy =
            |_: &str, attempt: &Attempt| attempt.initial_seed() == lms_attempt.initial_seed();
        self.select_attempt(&self.student_prefix.clone(), &is_copy, activity, device)
    }

    /// For an LMS that holds no attempt: one with undelivered marks, or one with no marks that
    /// another window may have open. Otherwise the LMS has deliberately started a new attempt.
    pub fn find_undelivered(
        &mut self,
        activity: &Activity,
        device: &dyn Device,
    ) -> Option<Attempt> {
        let has_student_id = self.has_student_id;
        let is_eligible = |key: &str, attempt: &Attempt| {
            has_student_id && (attempt.marks().is_empty() || is_undelivered(key, device))
        };
        self.select_attempt(&self.page_prefix.clone(), &is_eligible, activity, device)
    }

    /// The key under which `attempt` is stored.
    pub fn select_key(&mut self, attempt: &Attempt) -> String {
        let seed = compute_fingerprint(attempt.initial_seed());
        let known_key = self.key.take().filter(|key| key.ends_with(&seed));
        self.key.insert(known_key.unwrap_or_else(|| format!("{}{seed}", self.page_prefix))).clone()
    }

    pub fn set_undelivered(&self, is_now_undelivered: bool, device: &dyn Device) {
        let Some(key) = &self.key else { return };
        let flag_key = format_undelivered_key(key);
        match (is_undelivered(key, device), is_now_undelivered) {
            (false, true) => records::write_value(device, &flag_key, "1"),
            (true, false) => device.remove_item(&flag_key),
            _ => {}
        }
    }

    fn select_attempt(
        &mut self,
        prefix: &str,
        is_eligible: &dyn Fn(&str, &Attempt) -> bool,
        activity: &Activity,
        device: &dyn Device,
    ) -> Option<Attempt> {
        let keys = device.list_keys().into_iter();
        let read_attempt = |key: String| {
            let attempt = Attempt::parse(&records::read_record(device, &key)?, activity)?;
            is_eligible(&key, &attempt).then_some((key, attempt))
        };
        let candidates = keys.filter(|key| key.starts_with(prefix) && !key.ends_with('~'));
        let (key, attempt) =
            candidates.filter_map(read_attempt).max_by_key(|(_, attempt)| attempt.marks().len())?;
        self.key = Some(key);
        Some(attempt)
    }
}

fn is_undelivered(key: &str, device: &dyn Device) -> bool {
    device.get_item(&format_undelivered_key(key)).is_some()
}

fn remove_expired_attempts(device: &dyn Device) {
    let is_expired = |key: &str| {
        let fields = device.get_item(key).and_then(|record| decode_record(&record).ok());
        let write_time_ms = fields.and_then(|fields| fields.get("at")?.parse::<u64>().ok());
        write_time_ms
            .is_some_and(|time_ms| device.get_time_ms().saturating_sub(time_ms) > RETENTION_MS)
    };
    for key in device.list_keys() {
        let is_cached_attempt = is_scorm_key(&key) && !is_undelivered_key(&key);
        if is_cached_attempt && !is_undelivered(&key, device) && is_expired(&key) {
            device.remove_item(&key);
        }
    }
}
