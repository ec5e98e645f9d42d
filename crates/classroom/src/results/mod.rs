//! Submissions grouped by class, marked again from their logs, and analysed for how the students
//! reasoned.

mod assignment;
mod import_queue;
mod import_report;
mod markbook;
mod marker;
mod report;
mod score;
mod stored_submission;
mod submission_list;

pub use assignment::AssignmentResults;
pub use import_queue::{
    ImportLimitError, ImportQueue, ImportSource, MAX_IMPORT_BYTES, MAX_IMPORT_SUBMISSIONS,
};
pub use import_report::{ImportError, ImportFailure, ImportReport};
pub use markbook::{Markbook, MarkingProgress};
pub use marker::Marker;
pub use report::{Finding, RoundReport};
pub use score::{RoundMarks, Score, SubmissionMarks};
pub use stored_submission::StoredSubmission;
