//! The state of the results screen, and the loop that imports and marks submissions.

use std::collections::VecDeque;
use std::sync::Arc;

use leptos::{html, prelude::*};
use on_target_classroom::results::{
    AssignmentResults, ImportQueue, ImportReport, Markbook, MarkingProgress,
};
use on_target_session::Device;
use on_target_session::replay::Replay;

use super::table::ResultsTable;
use crate::components::announcer::{Announcer, use_announcer};
use crate::components::dialog::{DialogHandle, use_dialog};
use crate::i18n::catalog::use_catalog;
use crate::platform::device::{BrowserDevice, use_device};
use crate::platform::events::set_timeout;
use crate::platform::time::get_now_ms;
use crate::platform::word_list::{WordList, use_word_list};

/// The time spent importing and marking before yielding to the event loop.
const BATCH_DURATION_MS: u64 = 20;

#[derive(Clone, Copy)]
pub struct ResultsState {
    pub markbook: RwSignal<Markbook>,
    /// It notifies after every batch, even if its value is unchanged.
    pub progress: RwSignal<MarkingProgress>,
    pub import_queues: StoredValue<VecDeque<ImportQueue>>,
    pub import_report: RwSignal<Option<ImportReport>>,
    pub hides_names: RwSignal<bool>,
    pub selection: RwSignal<Option<Selection>>,
    /// The first game of a comparison, until the second is selected.
    pub pinned_game: RwSignal<Option<GameIndex>>,
    pub side_panel: NodeRef<html::Section>,
    pub device: BrowserDevice,
    pub dialog: DialogHandle,
    pub announcer: Announcer,
    word_list: WordList,
    table: Memo<Arc<ResultsTable>>,
}

/// A round of one submission or, with no `submission_index`, of the whole class.
#[derive(Clone, Copy, PartialEq)]
pub struct Selection {
    pub round_index: usize,
    pub submission_index: Option<usize>,
}

/// One round of one submission.
#[derive(Clone, Copy, PartialEq)]
pub struct GameIndex {
    pub round_index: usize,
    pub submission_index: usize,
}

impl Selection {
    pub fn to_game_index(self) -> Option<GameIndex> {
        Some(GameIndex { round_index: self.round_index, submission_index: self.submission_index? })
    }
}

pub fn use_results() -> ResultsState {
    expect_context()
}

impl ResultsState {
    /// Selects the assignment with `class_id`, if there is one.
    pub fn new(class_id: Option<&str>) -> Self {
        let (device, catalog) = (use_device(), use_catalog());
        let mut markbook = Markbook::load(&device);
        let requested = markbook.assignments().iter().find(|item| Some(item.id()) == class_id);
        if let Some(key) = requested.map(|assignment| assignment.key().to_owned()) {
            markbook.select(&key);
        }
        let (markbook, hides_names) = (RwSignal::new(markbook), RwSignal::new(false));
        // A memo is lazy, so this is not computed for each batch.
        let compute_table = move |_: Option<&_>| {
            _ = catalog.get_language();
            let create_table = |selected| ResultsTable::new(selected, hides_names.get());
            Arc::new(markbook.read().get_selected().map(create_table).unwrap_or_default())
        };
        Self {
            markbook,
            progress: RwSignal::new(MarkingProgress::InProgress { marked_count: 0 }),
            import_queues: StoredValue::default(),
            import_report: RwSignal::new(None),
            hides_names,
            selection: RwSignal::new(None),
            pinned_game: RwSignal::new(None),
            side_panel: NodeRef::new(),
            device,
            dialog: use_dialog(),
            announcer: use_announcer(),
            word_list: use_word_list(),
            table: Memo::new_with_compare(compute_table, |_, _| true),
        }
    }

    /// Schedules batches until marking is complete, and again when another tab changes a class.
    pub fn schedule_batches(self) {
        Effect::new(move || match self.progress.get() {
            MarkingProgress::Complete => {}
            MarkingProgress::NeedsDictionary if self.word_list.get_dictionary().is_none() => {
                self.word_list.load_words();
            }
            MarkingProgress::NeedsDictionary | MarkingProgress::InProgress { .. } => {
                set_timeout(0, move || self.run_batch());
            }
        });
        self.device.on_external_change(move || {
            let has_changed = self.markbook.write_untracked().synchronize(&self.device);
            if has_changed {
                self.dialog.close_dialog();
                self.run_batch();
            }
        });
    }

    /// Reads the selected assignment, and subscribes to its changes.
    pub fn with_assignment<T>(self, read: impl FnOnce(&AssignmentResults) -> T) -> Option<T> {
        self.markbook.read().get_selected().map(read)
    }

    pub fn with_assignment_untracked<T>(
        self,
        read: impl FnOnce(&AssignmentResults) -> T,
    ) -> Option<T> {
        self.markbook.read_untracked().get_selected().map(read)
    }

    /// The number of submissions in the selected assignment. `None` if there is no assignment.
    pub fn count_submissions(self) -> Option<usize> {
        self.with_assignment(|assignment| assignment.submissions().len())
    }

    /// It is untracked, because whatever shows the table is mounted anew when the table changes.
    pub fn get_table(self) -> Arc<ResultsTable> {
        self.table.get_untracked()
    }

    pub fn create_replay(self, game: GameIndex) -> Option<Replay> {
        let dictionary = self.word_list.get_dictionary_untracked();
        self.with_assignment_untracked(|assignment| {
            assignment.create_replay(game.submission_index, game.round_index, dictionary)
        })?
    }

    /// Applies `update`, dismisses the import report, and marks whatever is then unmarked.
    pub fn update_markbook(self, update: impl FnOnce(&mut Markbook, &dyn Device)) {
        self.markbook.update(|markbook| update(markbook, &self.device));
        self.import_report.set(None);
        self.run_batch();
    }

    /// Imports, then marks, for at most about [`BATCH_DURATION_MS`].
    pub fn run_batch(self) {
        let started_at = get_now_ms();
        let mut markbook = self.markbook.write();
        let mut progress = MarkingProgress::InProgress { marked_count: 0 };
        while matches!(progress, MarkingProgress::InProgress { .. })
            && get_now_ms().saturating_sub(started_at) < BATCH_DURATION_MS
        {
            if !self.advance_import(&mut markbook) {
                progress = markbook.mark_next(&self.device);
            }
        }
        self.selection.set(None);
        self.pinned_game.set(None);
        self.progress.set(progress);
    }

    /// Imports one envelope or finishes one queue. Returns whether there was a queue.
    fn advance_import(self, markbook: &mut Markbook) -> bool {
        let mut queues = self.import_queues.write_value();
        let Some(queue) = queues.front_mut() else { return false };
        if !queue.import_next(markbook, &self.device)
            && let Some(queue) = queues.pop_front()
        {
            let earlier_report = self.import_report.get_untracked().unwrap_or_default();
            let report = queue.with_earlier_report(earlier_report).finish(markbook, &self.device);
            self.import_report.set(Some(report));
        }
        true
    }
}
