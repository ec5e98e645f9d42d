//! The submissions of one class for one activity, and their record.

use on_target_engine::letters::Dictionary;
use on_target_formats::activity::Activity;
use on_target_formats::envelope::{Envelope, Submission, format_class_file};
use on_target_formats::link::Query;
use on_target_session::records::{CLASS_PREFIX, RecordSlot};
use on_target_session::replay::Replay;
use on_target_session::{Device, DictionaryNotLoaded};

use super::marker::Marker;
use super::stored_submission::StoredSubmission;
use super::submission_list::{Insertion, SubmissionList};
use crate::class_record::SUBMISSIONS_FIELD;

pub struct AssignmentResults {
    key: String,
    class_name: String,
    /// The rounds' links, formatted as in a submission.
    links: String,
    marker: Marker,
    submissions: SubmissionList,
    slot: RecordSlot,
    pub(super) created_at: u64,
    pub(super) saved_at: u64,
    /// The record's checksum when this tab last read or wrote it.
    known_checksum: Option<String>,
    has_unsaved_changes: bool,
}

impl AssignmentResults {
    pub(super) fn create(activity: Activity, created_at: u64, device: &dyn Device) -> Self {
        let key = format!("{CLASS_PREFIX}{}", device.generate_seed());
        let (slot, _) = RecordSlot::open(device, &key, &mut |_| false);
        Self::new(key, slot, activity, created_at)
    }

    /// `None` if `key` has no readable record.
    pub(super) fn load(key: &str, device: &dyn Device) -> Option<Self> {
        let mut contents = None;
        let (slot, fields) = RecordSlot::open(device, key, &mut |fields| {
            contents = parse_contents(fields);
            contents.is_some()
        });
        let (fields, (activity, submissions)) = fields.zip(contents)?;
        let parse_time = |name| fields.get(name).and_then(|time| time.parse().ok()).unwrap_or(0);
        Some(Self {
            class_name: fields.get("name").unwrap_or_default().into(),
            submissions: SubmissionList::from_record(submissions),
            saved_at: parse_time("at"),
            known_checksum: slot.read_checksum(device),
            has_unsaved_changes: false,
            ..Self::new(key.into(), slot, activity, parse_time("made"))
        })
    }

    fn new(key: String, slot: RecordSlot, activity: Activity, created_at: u64) -> Self {
        Self {
            key,
            class_name: String::new(),
            links: Submission::format_links(&activity),
            marker: Marker::new(activity),
            submissions: SubmissionList::default(),
            slot,
            created_at,
            saved_at: created_at,
            known_checksum: None,
            has_unsaved_changes: true,
        }
    }

    /// Its identifier in a link.
    pub fn id(&self) -> &str {
        self.key.trim_start_matches(CLASS_PREFIX)
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// It may be empty.
    pub fn class_name(&self) -> &str {
        &self.class_name
    }

    pub fn activity(&self) -> &Activity {
        self.marker.activity()
    }

    pub fn submissions(&self) -> &[StoredSubmission] {
        self.submissions.as_slice()
    }

    /// Whether its record did not fit in storage, and so is lost when the page closes.
    pub fn has_pending_write(&self, device: &dyn Device) -> bool {
        self.slot.is_write_pending(device)
    }

    pub fn format_class_file(&self) -> String {
        let envelopes = self.submissions().iter().map(|submission| &submission.envelope);
        format_class_file(&self.class_name, envelopes)
    }

    /// `None` if the round has no log, needs `dictionary`, or must be withheld while it is open.
    pub fn create_replay(
        &self,
        submission_index: usize,
        round_index: usize,
        dictionary: Option<&Dictionary>,
    ) -> Option<Replay> {
        let submission = self.submissions().get(submission_index)?.decode()?;
        let replay = self.marker.create_replay(&submission, round_index, dictionary);
        replay.filter(Replay::is_visible_to_teacher)
    }

    /// The index of a submission that is the same attempt under another name.
    pub fn find_copy(&self, submission_index: usize) -> Option<usize> {
        self.submissions.find_copy(submission_index)
    }

    /// `None` if `submission` is for another activity.
    pub(super) fn classify(
        &self,
        submission: &Submission,
        envelope: &Envelope,
    ) -> Option<Insertion> {
        let is_match = self.links == submission.links && self.activity().title == submission.title;
        is_match.then(|| self.submissions.classify(submission, envelope))
    }

    pub(super) fn insert(
        &mut self,
        insertion: Insertion,
        submission: &Submission,
        envelope: Envelope,
    ) {
        self.submissions.insert(insertion, submission, envelope);
        self.has_unsaved_changes |= insertion != Insertion::Duplicate;
    }

    pub(super) fn remove_submission(&mut self, envelope: &Envelope) {
        self.submissions.remove(envelope);
        self.has_unsaved_changes = true;
    }

    pub(super) fn set_class_name(&mut self, class_name: String) {
        self.class_name = class_name;
        self.has_unsaved_changes = true;
    }

    /// Marks the first unmarked submission at or after `start_index`, and returns its index.
    pub(super) fn mark_next(
        &mut self,
        start_index: usize,
        dictionary: Option<&Dictionary>,
    ) -> Result<Option<usize>, DictionaryNotLoaded> {
        let mut remaining = self.submissions.iter_mut().enumerate().skip(start_index);
        let Some((index, stored)) = remaining.find(|(_, stored)| stored.marks.is_none()) else {
            return Ok(None);
        };
        let submission = stored.decode().unwrap_or_default();
        stored.marks = Some(self.marker.compute_marks(&submission, dictionary)?);
        Ok(Some(index))
    }

    /// Whether another tab has changed the record, and this tab has nothing to add to it.
    pub(super) fn is_stale(&self, device: &dyn Device) -> bool {
        !self.has_unsaved_changes && self.has_record_changed(device)
    }

    /// Also retains any submissions that another tab has added since the last read.
    pub(super) fn save_changes(&mut self, device: &dyn Device) {
        if !self.has_unsaved_changes {
            return;
        }
        if self.has_record_changed(device)
            && let Some(stored) = Self::load(&self.key, device)
        {
            self.submissions.merge_list(stored.submissions);
        }
        let items: Vec<_> = self.submissions().iter().map(StoredSubmission::format_item).collect();
        let mut fields = self.activity().to_query();
        fields.push("name", &self.class_name);
        fields.push("made", &self.created_at.to_string());
        fields.push(SUBMISSIONS_FIELD, &items.join(","));
        self.slot.write(device, fields);
        self.saved_at = device.get_time_ms();
        self.known_checksum = self.slot.read_checksum(device);
        self.has_unsaved_changes = false;
    }

    /// Removes the record, which makes this value stale.
    pub(super) fn remove_record(&mut self, device: &dyn Device) {
        self.slot.remove(device);
        self.known_checksum = Some(String::new());
        self.has_unsaved_changes = false;
    }

    fn has_record_changed(&self, device: &dyn Device) -> bool {
        self.slot.read_checksum(device) != self.known_checksum
    }
}

fn parse_contents(fields: &Query) -> Option<(Activity, Vec<StoredSubmission>)> {
    let activity = Activity::parse(fields).ok().filter(|activity| !activity.rounds.is_empty())?;
    let items = fields.get(SUBMISSIONS_FIELD).into_iter().flat_map(|list| list.split(','));
    Some((activity, items.map(StoredSubmission::parse_item).collect::<Option<_>>()?))
}
