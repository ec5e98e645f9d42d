//! All the classes on a teacher's device.

use on_target_formats::DecodeError;
use on_target_formats::activity::Activity;
use on_target_formats::envelope::{Envelope, Submission};
use on_target_formats::name::{NameError, normalize_name};
use on_target_session::records::CLASS_PREFIX;
use on_target_session::{Device, DictionaryNotLoaded};

use super::assignment::AssignmentResults;
use super::submission_list::Insertion;

#[derive(Default)]
pub struct Markbook {
    /// In order of creation.
    assignments: Vec<AssignmentResults>,
    selected_key: String,
    /// Every submission of the selected assignment before this index is marked.
    next_unmarked_index: usize,
}

/// The state of marking the selected assignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkingProgress {
    InProgress { marked_count: usize },
    NeedsDictionary,
    Complete,
}

impl Markbook {
    /// Selects the assignment that was saved last.
    pub fn load(device: &dyn Device) -> Self {
        let mut markbook = Self::default();
        markbook.synchronize(device);
        markbook
    }

    /// Loads other tabs' changes, and returns whether there were any.
    pub fn synchronize(&mut self, device: &dyn Device) -> bool {
        let initial_count = self.assignments.len();
        self.assignments.retain(|assignment| !assignment.is_stale(device));
        let retained_count = self.assignments.len();
        for key in device.list_keys().iter().filter(|key| key.starts_with(CLASS_PREFIX)) {
            let key = key.trim_end_matches('~');
            if self.assignments.iter().all(|assignment| assignment.key() != key) {
                self.assignments.extend(AssignmentResults::load(key, device));
            }
        }
        let has_changed =
            retained_count != initial_count || retained_count != self.assignments.len();
        if has_changed {
            self.assignments.sort_by_key(|assignment| assignment.created_at);
            let last_saved = self.assignments.iter().max_by_key(|assignment| assignment.saved_at);
            let key = self.get_selected().or(last_saved).map_or("", AssignmentResults::key);
            (self.selected_key, self.next_unmarked_index) = (key.into(), 0);
        }
        has_changed
    }

    pub fn assignments(&self) -> &[AssignmentResults] {
        &self.assignments
    }

    pub fn get_selected(&self) -> Option<&AssignmentResults> {
        self.assignments.iter().find(|assignment| assignment.key() == self.selected_key)
    }

    pub fn select(&mut self, key: &str) {
        (self.selected_key, self.next_unmarked_index) = (key.into(), 0);
    }

    /// Whether another assignment has the selected one's title, but different rounds.
    pub fn has_title_conflict(&self) -> bool {
        self.get_selected().map(AssignmentResults::activity).is_some_and(|selected| {
            let mut others = self.assignments.iter().map(AssignmentResults::activity);
            others.any(|other| other.title == selected.title && other.rounds != selected.rounds)
        })
    }

    /// Marks one submission per call, so that the page can stay responsive between calls.
    pub fn mark_next(&mut self, device: &dyn Device) -> MarkingProgress {
        let start_index = self.next_unmarked_index;
        let Some(selected) = self.get_selected_mut() else { return MarkingProgress::Complete };
        match selected.mark_next(start_index, device.get_dictionary()) {
            Ok(Some(index)) => {
                self.next_unmarked_index = index + 1;
                MarkingProgress::InProgress { marked_count: index + 1 }
            }
            Ok(None) => MarkingProgress::Complete,
            Err(DictionaryNotLoaded) => MarkingProgress::NeedsDictionary,
        }
    }

    /// With an empty name, only the activity's title labels the class.
    ///
    /// # Errors
    ///
    /// [`NameError::TooLong`] leaves the name unchanged.
    pub fn rename_class(&mut self, text: &str, device: &dyn Device) -> Result<(), NameError> {
        let class_name = match normalize_name(text) {
            Err(NameError::Empty) => String::new(),
            result => result?,
        };
        self.update_selected(device, |selected| selected.set_class_name(class_name));
        Ok(())
    }

    pub fn remove_submission(&mut self, envelope: &Envelope, device: &dyn Device) {
        self.update_selected(device, |selected| selected.remove_submission(envelope));
    }

    /// Creates and selects an empty class for the selected activity, to receive later imports.
    pub fn add_class(&mut self, device: &dyn Device) {
        if let Some(activity) = self.get_selected().map(|selected| selected.activity().clone()) {
            let key = self.create_assignment(activity, device).key().to_owned();
            self.select(&key);
            self.save_changes(device);
        }
    }

    pub fn remove_selected(&mut self, device: &dyn Device) {
        if let Some(selected) = self.get_selected_mut() {
            selected.remove_record(device);
        }
        self.synchronize(device);
    }

    /// Inserts `submission` into the first of these assignments for its activity: the one that has
    /// it already, the one named `class_name`, the selected one, the last saved, or a new one.
    /// Also returns that assignment's key.
    pub(super) fn insert_submission(
        &mut self,
        submission: &Submission,
        envelope: Envelope,
        class_name: Option<&str>,
        device: &dyn Device,
    ) -> Result<(Insertion, String), DecodeError> {
        let best_match = self
            .assignments
            .iter_mut()
            .filter_map(|target| Some((target.classify(submission, &envelope)?, target)))
            .filter(|(insertion, target)| {
                *insertion != Insertion::New
                    || class_name.is_none_or(|name| target.class_name() == name)
            })
            .max_by_key(|(insertion, target)| {
                (*insertion != Insertion::New, target.key() == self.selected_key, target.saved_at)
            });
        let (insertion, target) = match best_match {
            Some(best_match) => best_match,
            None => {
                let target = self.create_assignment(submission.parse_activity()?, device);
                target.set_class_name(class_name.unwrap_or_default().into());
                (Insertion::New, target)
            }
        };
        target.insert(insertion, submission, envelope);
        Ok((insertion, target.key().into()))
    }

    pub(super) fn save_changes(&mut self, device: &dyn Device) {
        self.assignments.iter_mut().for_each(|assignment| assignment.save_changes(device));
        self.next_unmarked_index = 0;
    }

    fn create_assignment(
        &mut self,
        activity: Activity,
        device: &dyn Device,
    ) -> &mut AssignmentResults {
        // Assignments that are created in the same millisecond still retain their order.
        let min_time = self.assignments.last().map_or(0, |last| last.created_at.saturating_add(1));
        let created_at = min_time.max(device.get_time_ms());
        self.assignments.push_mut(AssignmentResults::create(activity, created_at, device))
    }

    /// Does not call `update` if another tab has removed the selected assignment.
    fn update_selected(
        &mut self,
        device: &dyn Device,
        update: impl FnOnce(&mut AssignmentResults),
    ) {
        let key = self.selected_key.clone();
        self.synchronize(device);
        if let Some(selected) = self.get_selected_mut().filter(|selected| selected.key() == key) {
            update(selected);
        }
        self.save_changes(device);
    }

    fn get_selected_mut(&mut self) -> Option<&mut AssignmentResults> {
        self.assignments.iter_mut().find(|assignment| assignment.key() == self.selected_key)
    }
}
