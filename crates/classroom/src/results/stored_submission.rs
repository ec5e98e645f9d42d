use on_target_formats::envelope::{Envelope, Payload, Submission};

use super::score::SubmissionMarks;

/// One submission in a class. It stays encoded, so that a large one uses little memory.
#[derive(Clone, Debug)]
pub struct StoredSubmission {
    pub name: String,
    pub envelope: Envelope,
    /// The fingerprint of the attempt's seed.
    pub attempt_id: String,
    /// `None` until it has been marked.
    pub marks: Option<SubmissionMarks>,
}

impl StoredSubmission {
    pub(super) fn new(attempt_id: &str, envelope: Envelope) -> Self {
        Self { name: envelope.decode_name(), envelope, attempt_id: attempt_id.into(), marks: None }
    }

    /// Parses one item of a class record's list of submissions.
    pub(super) fn parse_item(item: &str) -> Option<Self> {
        let (attempt_id, envelope) = item.split_once('-')?;
        Some(Self::new(attempt_id, Envelope::parse(envelope).ok()?))
    }

    pub(super) fn format_item(&self) -> String {
        format!("{}-{}", self.attempt_id, self.envelope.as_str())
    }

    /// `None` if the envelope holds no valid submission.
    pub fn decode(&self) -> Option<Submission> {
        match self.envelope.decode().ok()? {
            Payload::Submission(submission) => Some(submission),
            Payload::Game(_) => None,
        }
    }

    /// Only the name identifies a student.
    pub(super) fn get_student_key(&self) -> String {
        self.name.to_lowercase()
    }

    pub(super) fn is_from_student(&self, name: &str) -> bool {
        self.get_student_key() == name.to_lowercase()
    }
}
