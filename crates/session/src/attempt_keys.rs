//! The storage keys of attempts at an activity, and which of them belong to one student of an LMS.
//!
//! | Key | Record |
//! |---|---|
//! | `activity/NAME` | An attempt outside an LMS |
//! | `activity/ID/STUDENT` | An SLS student's attempt |
//! | `activity/ID/scorm-STUDENT-PAGE-SEED` | The device's copy of a SCORM student's attempt |
//! | `undelivered/` and a SCORM key | A flag: that attempt's marks have not been delivered |

const ATTEMPT_PREFIX: &str = "activity/";
const SCORM_INFIX: &str = "/scorm-";
const UNDELIVERED_PREFIX: &str = "undelivered/";

pub fn format_local_key(record_name: &str) -> String {
    format!("{ATTEMPT_PREFIX}{record_name}")
}

pub fn format_sls_key(activity_id: &str, student_fingerprint: &str) -> String {
    format!("{ATTEMPT_PREFIX}{activity_id}/{student_fingerprint}")
}

/// The prefix of the keys of one SCORM student's attempts at one activity.
pub fn format_scorm_prefix(activity_id: &str, student_fingerprint: &str) -> String {
    format!("{ATTEMPT_PREFIX}{activity_id}{SCORM_INFIX}{student_fingerprint}-")
}

pub fn format_undelivered_key(attempt_key: &str) -> String {
    format!("{UNDELIVERED_PREFIX}{attempt_key}")
}

/// Whether `key` is that of an SLS or SCORM student's attempt, or of its flag.
pub fn is_lms_key(key: &str) -> bool {
    let suffix = key.trim_start_matches(UNDELIVERED_PREFIX).strip_prefix(ATTEMPT_PREFIX);
    suffix.is_some_and(|suffix| suffix.contains('/'))
}

/// Whether `key` is that of a SCORM student's attempt, or of its flag.
pub fn is_scorm_key(key: &str) -> bool {
    is_lms_key(key) && key.contains(SCORM_INFIX)
}

pub fn is_undelivered_key(key: &str) -> bool {
    key.starts_with(UNDELIVERED_PREFIX)
}
