//! Scans a teacher's texts for envelopes, then imports them one at a time.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use on_target_formats::envelope::{Envelope, Payload, parse_class_name, scan_envelopes};
use on_target_session::Device;

use super::assignment::AssignmentResults;
use super::import_report::{ImportError, ImportFailure, ImportReport};
use super::markbook::Markbook;
use super::submission_list::Insertion;

/// The maximum total size of the texts in one import.
pub const MAX_IMPORT_BYTES: usize = 10_000_000;
/// The maximum number of submissions in one import, excluding those in class files.
pub const MAX_IMPORT_SUBMISSIONS: usize = 2000;

/// The signatures of PDF, ZIP and legacy Office files, after lossy decoding as UTF-8.
const DOCUMENT_SIGNATURES: [&str; 3] = ["%PDF", "PK\u{3}\u{4}", "\u{fffd}\u{fffd}\u{11}"];

pub struct ImportSource {
    /// Empty for text that was pasted or scanned.
    pub file_name: String,
    /// `None` if the file could not be read.
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportLimitError {
    #[error("the sources exceed {MAX_IMPORT_BYTES} bytes")]
    TooLarge,
    #[error("the sources contain more than {MAX_IMPORT_SUBMISSIONS} submissions")]
    TooManySubmissions,
}

#[derive(Default)]
pub struct ImportQueue {
    pending: VecDeque<PendingEnvelope>,
    /// The text of every intact envelope in the sources.
    intact_envelopes: BTreeSet<String>,
    /// How many submissions each assignment has received from this queue, by its key.
    counts_by_assignment: BTreeMap<String, usize>,
    report: ImportReport,
}

struct PendingEnvelope {
    envelope: Envelope,
    student_name: String,
    file_name: String,
    line_number: usize,
    /// The name in the header of its class file.
    class_name: Option<String>,
}

impl ImportSource {
    pub fn from_text(text: String) -> Self {
        Self { file_name: String::new(), text: Some(text) }
    }

    /// Returns the text to scan, and the error that applies if it has no envelope.
    fn get_scannable_text(&self) -> (&str, ImportError) {
        match self.text.as_deref() {
            None => ("", ImportError::UnreadableFile),
            Some(text) if DOCUMENT_SIGNATURES.iter().any(|start| text.starts_with(start)) => {
                ("", ImportError::BinaryDocument)
            }
            Some(text) => (text, ImportError::NoEnvelope),
        }
    }
}

impl ImportQueue {
    /// # Errors
    ///
    /// If `sources` exceed a limit, none of them is imported.
    pub fn from_sources(sources: &[ImportSource]) -> Result<Self, ImportLimitError> {
        let texts = sources.iter().filter_map(|source| source.text.as_deref());
        if texts.map(str::len).sum::<usize>() > MAX_IMPORT_BYTES {
            return Err(ImportLimitError::TooLarge);
        }
        let (mut queue, mut limited_count) = (Self::default(), 0);
        for source in sources {
            let (text, empty_error) = source.get_scannable_text();
            let mut matches = scan_envelopes(text).peekable();
            if matches.peek().is_none() {
                queue.report.failures.push(ImportFailure {
                    error: empty_error,
                    student_name: String::new(),
                    file_name: source.file_name.clone(),
                    line_number: 0,
                    envelope_prefix: None,
                });
            }
            let class_name = parse_class_name(text);
            for found in matches {
                match found.envelope {
                    Ok(envelope) if queue.intact_envelopes.insert(envelope.as_str().into()) => {
                        // A class can grow past the limit, and its file must still load.
                        limited_count += usize::from(class_name.is_none());
                        queue.pending.push_back(PendingEnvelope {
                            envelope,
                            student_name: found.name,
                            file_name: source.file_name.clone(),
                            line_number: found.line,
                            class_name: class_name.clone().filter(|name| !name.is_empty()),
                        });
                    }
                    Ok(_) => {}
                    Err(error) => queue.report.failures.push(ImportFailure {
                        error: error.into(),
                        student_name: found.name,
                        file_name: source.file_name.clone(),
                        line_number: found.line,
                        envelope_prefix: found.prefix,
                    }),
                }
                if limited_count + queue.report.failures.len() > MAX_IMPORT_SUBMISSIONS {
                    return Err(ImportLimitError::TooManySubmissions);
                }
            }
        }
        Ok(queue)
    }

    pub fn is_empty(&self) -> bool {
        self.pending.is_empty()
    }

    /// Returns whether there was an envelope to import.
    pub fn import_next(&mut self, markbook: &mut Markbook, device: &dyn Device) -> bool {
        let Some(pending) = self.pending.pop_front() else { return false };
        let PendingEnvelope { envelope, student_name, file_name, line_number, class_name } =
            pending;
        match import_envelope(envelope, class_name.as_deref(), markbook, device) {
            Ok((insertion, key)) => {
                *self.counts_by_assignment.entry(key).or_default() += 1;
                match insertion {
                    Insertion::New | Insertion::Continuation(_) => {
                        self.report.added_names.push(student_name);
                    }
                    Insertion::Duplicate => self.report.duplicate_count += 1,
                }
            }
            Err(error) => self.report.failures.push(ImportFailure {
                error,
                student_name,
                file_name,
                line_number,
                envelope_prefix: None,
            }),
        }
        true
    }

    /// Includes `earlier` in this queue's report, for when the teacher has had no time to read it.
    pub fn with_earlier_report(mut self, mut earlier: ImportReport) -> Self {
        earlier.added_names.append(&mut self.report.added_names);
        earlier.failures.append(&mut self.report.failures);
        earlier.duplicate_count += self.report.duplicate_count;
        Self { report: earlier, ..self }
    }

    /// Imports the remaining envelopes and saves `markbook`. If the selected assignment received no
    /// submission, selects the one that received the most.
    pub fn finish(mut self, markbook: &mut Markbook, device: &dyn Device) -> ImportReport {
        while self.import_next(markbook, device) {}
        markbook.save_changes(device);
        self.discard_corrupt_copies(markbook);
        let mut report = self.report;
        for (key, count) in &self.counts_by_assignment {
            *report.counts_by_assignment.entry(key.clone()).or_default() += count;
        }
        let selected_key = markbook.get_selected().map(AssignmentResults::key);
        let counts = self.counts_by_assignment.iter();
        let best = counts.max_by_key(|&(key, count)| (Some(key.as_str()) == selected_key, count));
        if let Some((key, _)) = best {
            markbook.select(key);
            let others = report.counts_by_assignment.iter().filter(|(other, _)| *other != key);
            report.other_assignment_count = others.map(|(_, count)| count).sum();
        }
        report
    }

    /// Email clients shorten a link's text and quote part of a message. Such a partial copy of an
    /// intact envelope needs no action from the teacher.
    fn discard_corrupt_copies(&mut self, markbook: &Markbook) {
        let ImportReport { failures, corrupt_copy_count, .. } = &mut self.report;
        if failures.is_empty() {
            return;
        }
        let stored = markbook.assignments().iter().flat_map(AssignmentResults::submissions);
        let intact: BTreeSet<&str> = stored
            .map(|submission| submission.envelope.as_str())
            .chain(self.intact_envelopes.iter().map(String::as_str))
            .collect();
        let has_intact_copy = |prefix: &str| {
            intact.range(prefix..).next().is_some_and(|envelope| envelope.starts_with(prefix))
        };
        let initial_count = failures.len();
        failures.retain(|failure| !failure.envelope_prefix.as_deref().is_some_and(has_intact_copy));
        *corrupt_copy_count += initial_count - failures.len();
    }
}

fn import_envelope(
    envelope: Envelope,
    class_name: Option<&str>,
    markbook: &mut Markbook,
    device: &dyn Device,
) -> Result<(Insertion, String), ImportError> {
    match envelope.decode()? {
        Payload::Submission(submission) => {
            Ok(markbook.insert_submission(&submission, envelope, class_name, device)?)
        }
        Payload::Game(_) => Err(ImportError::SharedGame(envelope)),
    }
}
