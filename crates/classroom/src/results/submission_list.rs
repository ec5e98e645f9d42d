//! A class's submissions, indexed by attempt so that duplicates and continuations are detected.

use std::collections::BTreeMap;

use on_target_formats::envelope::{Envelope, Submission};
use on_target_formats::save::compute_fingerprint;

use super::stored_submission::StoredSubmission;

/// The maximum number of submissions of one attempt that another is compared with.
const MAX_COMPARISONS: usize = 8;

#[derive(Default)]
pub(super) struct SubmissionList {
    items: Vec<StoredSubmission>,
    indices_by_attempt: BTreeMap<String, Vec<usize>>,
}

/// How a submission relates to those in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Insertion {
    New,
    /// It continues the submission at this index, and replaces it.
    Continuation(usize),
    Duplicate,
}

impl SubmissionList {
    /// The records of two tabs may have been merged, so `items` may repeat an attempt.
    pub fn from_record(items: Vec<StoredSubmission>) -> Self {
        let mut list = Self::default();
        for item in items {
            if list.indices_by_attempt.contains_key(&item.attempt_id) {
                list.merge(item);
            } else {
                list.push(item);
            }
        }
        list
    }

    pub fn as_slice(&self) -> &[StoredSubmission] {
        &self.items
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut StoredSubmission> {
        self.items.iter_mut()
    }

    /// The index of a submission of the same attempt as the one at `index`, under another name.
    pub fn find_copy(&self, index: usize) -> Option<usize> {
        let submission = self.items.get(index)?;
        let others = self.indices_by_attempt.get(&submission.attempt_id)?;
        let mut others = others.iter().copied().take(MAX_COMPARISONS);
        others.find(|&other| !self.items[other].is_from_student(&submission.name))
    }

    pub fn classify(&self, submission: &Submission, envelope: &Envelope) -> Insertion {
        let attempt_id = compute_fingerprint(&submission.attempt_seed);
        let indices = self.indices_by_attempt.get(&attempt_id).map_or(&[][..], Vec::as_slice);
        if indices.iter().any(|&index| self.items[index].envelope == *envelope) {
            return Insertion::Duplicate;
        }
        let compare = |&index: &usize| match self.items[index].decode()? {
            stored if submission.is_prefix_of(&stored) => Some(Insertion::Duplicate),
            stored => stored.is_prefix_of(submission).then_some(Insertion::Continuation(index)),
        };
        indices
            .iter()
            .rev()
            .filter(|&&index| self.items[index].is_from_student(&submission.name))
            .take(MAX_COMPARISONS)
            .find_map(compare)
            .unwrap_or(Insertion::New)
    }

    /// `insertion` is the result of [`Self::classify`].
    pub fn insert(&mut self, insertion: Insertion, submission: &Submission, envelope: Envelope) {
        let item = StoredSubmission::new(&compute_fingerprint(&submission.attempt_seed), envelope);
        match insertion {
            Insertion::New => self.push(item),
            Insertion::Continuation(index) => self.items[index] = item,
            Insertion::Duplicate => {}
        }
    }

    pub fn merge_list(&mut self, other: Self) {
        other.items.into_iter().for_each(|item| self.merge(item));
    }

    pub fn remove(&mut self, envelope: &Envelope) {
        let items = std::mem::take(self).items;
        items
            .into_iter()
            .filter(|item| item.envelope != *envelope)
            .for_each(|item| self.push(item));
    }

    fn merge(&mut self, item: StoredSubmission) {
        match item.decode() {
            Some(submission) => {
                self.insert(self.classify(&submission, &item.envelope), &submission, item.envelope);
            }
            None if self.items.iter().all(|own| own.envelope != item.envelope) => self.push(item),
            None => {}
        }
    }

    fn push(&mut self, item: StoredSubmission) {
        self.indices_by_attempt.entry(item.attempt_id.clone()).or_default().push(self.items.len());
        self.items.push(item);
    }
}
