//! An attempt from the first release, whose record has no date but only its write time.

use crate::activity::Attempt;

/// Dates an undated `attempt` by the day on which its record was written.
pub fn fill_missing_date(attempt: &mut Attempt, format_write_date: impl FnOnce() -> String) {
    if attempt.date.is_empty() {
        attempt.date = format_write_date();
    }
}
