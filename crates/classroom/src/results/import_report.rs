//! The outcome of an import.

use std::collections::BTreeMap;

use on_target_formats::DecodeError;
use on_target_formats::envelope::Envelope;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    /// The name on each submission that was new, or continued an earlier one.
    pub added_names: Vec<String>,
    pub duplicate_count: usize,
    /// How many submissions belong to assignments other than the selected one.
    pub other_assignment_count: usize,
    /// How many envelopes were truncated or corrupt, but are also present intact.
    pub corrupt_copy_count: usize,
    pub failures: Vec<ImportFailure>,
    /// How many submissions each assignment received, by its key.
    pub(super) counts_by_assignment: BTreeMap<String, usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportFailure {
    pub error: ImportError,
    /// Empty if it cannot be decoded.
    pub student_name: String,
    /// Empty for text that was pasted or scanned.
    pub file_name: String,
    /// From 1, or 0 if the error applies to the whole source.
    pub line_number: usize,
    /// How an intact copy of the envelope would start.
    pub(super) envelope_prefix: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the envelope cannot be decoded")]
    Decode(#[from] DecodeError),
    /// The game can be replayed, but not marked.
    #[error("the envelope holds a shared game, not a submission")]
    SharedGame(Envelope),
    #[error("the text contains no envelope")]
    NoEnvelope,
    /// Its text must be pasted instead.
    #[error("the file is a binary document, such as a workbook or a PDF")]
    BinaryDocument,
    /// Such as a directory, or an image format that the browser cannot decode.
    #[error("the file cannot be read")]
    UnreadableFile,
}
