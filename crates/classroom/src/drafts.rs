//! A teacher's own activities, stored on the device as they are edited.

use std::cmp::Reverse;

use on_target_formats::activity::Activity;
use on_target_formats::link::Query;
use on_target_formats::route::Route;
use on_target_session::records::{DRAFT_PREFIX, RecordSlot};
use on_target_session::{Arrival, Device};

use crate::results::AssignmentResults;

/// How many edits can be undone.
const MAX_HISTORY_LENGTH: usize = 50;
/// How many edits can be undone after a reload.
const MAX_STORED_HISTORY_LENGTH: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub id: String,
    pub activity: Activity,
    /// The lesson that it was created from. It is empty if there was none.
    pub lesson_id: String,
    /// The time of the last edit, in milliseconds since the Unix epoch.
    pub modified_at_ms: u64,
    /// The activity before each edit, as a query string, oldest first.
    history: Vec<String>,
}

/// A draft that is open in the editor.
pub struct DraftEditor {
    draft: Draft,
    /// Whether the last edit exceeded a limit, and so exists only on the screen.
    is_last_edit_rejected: bool,
    /// Whether the last edit changed only the title, so that further typing is merged into it.
    is_editing_title: bool,
    slot: RecordSlot,
    /// The record's checksum when this tab last read or wrote it.
    known_checksum: Option<String>,
}

impl Draft {
    /// Returns every stored draft, most recently edited first.
    pub fn list_all(device: &dyn Device) -> Vec<Self> {
        let keys = device.list_keys();
        let ids = keys
            .iter()
            .filter(|key| !keys.contains(&format!("{key}~")))
            .filter_map(|key| key.strip_prefix(DRAFT_PREFIX));
        let mut drafts: Vec<Self> =
            ids.filter_map(|id| Self::find_by_id(id.trim_end_matches('~'), device)).collect();
        drafts.sort_by_key(|draft| Reverse(draft.modified_at_ms));
        drafts
    }

    pub fn find_by_id(id: &str, device: &dyn Device) -> Option<Self> {
        open_record(id, device).1
    }

    /// Returns the draft `preferred_id` if it was created from the lesson `lesson_id`, or else the
    /// most recent draft that was.
    pub fn find_for_lesson(
        lesson_id: &str,
        preferred_id: &str,
        device: &dyn Device,
    ) -> Option<Self> {
        let drafts = Self::list_all(device).into_iter();
        drafts
            .filter(|draft| draft.lesson_id == lesson_id)
            .min_by_key(|draft| draft.id != preferred_id)
    }

    pub fn remove(&self, device: &dyn Device) {
        open_record(&self.id, device).0.remove(device);
    }

    /// Returns the route that opens it in the editor. The route contains the whole activity, so it
    /// works on any device.
    pub fn to_route(&self) -> Route {
        let Self { id, lesson_id, activity, .. } = self.clone();
        Route::Editor { draft: id, lesson: lesson_id, activity }
    }

    /// Returns whether `assignment` is of this draft's activity, in its current or an earlier
    /// version.
    pub fn matches_assignment(&self, assignment: &AssignmentResults) -> bool {
        let (current, assigned) = (&self.activity, assignment.activity());
        let is_current_version = current.get_name() == assigned.get_name()
            && (current.get_name().is_some() || current.rounds == assigned.rounds);
        is_current_version || self.has_earlier_version(assigned)
    }

    fn has_earlier_version(&self, activity: &Activity) -> bool {
        self.history.contains(&activity.to_query().to_string())
    }
}

impl DraftEditor {
    /// Opens the draft `id`, or creates one from a link's `activity`. If `id` is empty, it opens a
    /// draft that equals `activity`, if there is one.
    ///
    /// A stored draft takes precedence over `activity`, which may be from a stale history entry. If
    /// a newly followed link has a version that is not in the draft's history, that version may have
    /// been edited on another device, so it opens as a separate draft.
    pub fn open(
        id: &str,
        activity: Activity,
        lesson_id: &str,
        arrival: Arrival,
        device: &dyn Device,
    ) -> Self {
        let is_unknown_version = |draft: Draft| {
            ![&draft.activity, &Activity::default()].contains(&&activity)
                && !draft.has_earlier_version(&activity)
        };
        let is_separate_draft = arrival == Arrival::Navigated
            && Draft::find_by_id(id, device).is_some_and(is_unknown_version);
        let id = if id.is_empty() || is_separate_draft {
            let equal_draft =
                Draft::list_all(device).into_iter().find(|it| it.activity == activity);
            equal_draft.map_or_else(|| device.generate_seed(), |draft| draft.id)
        } else {
            id.into()
        };
        let (slot, stored_draft) = open_record(&id, device);
        let is_new = stored_draft.is_none();
        let draft = stored_draft.unwrap_or_else(|| Draft {
            id,
            activity,
            lesson_id: lesson_id.into(),
            modified_at_ms: 0,
            history: Vec::new(),
        });
        let mut editor = Self {
            draft,
            is_last_edit_rejected: false,
            is_editing_title: false,
            known_checksum: slot.read_checksum(device),
            slot,
        };
        if is_new {
            editor.save_draft(device);
        }
        editor
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Stores `activity`. If it exceeds a limit, the last valid version stays stored instead.
    pub fn apply_edit(&mut self, activity: &Activity, device: &dyn Device) {
        let Draft { activity: previous, history, .. } = &mut self.draft;
        self.is_last_edit_rejected = activity != previous && activity.check_limits().is_err();
        if activity == previous || self.is_last_edit_rejected {
            return;
        }
        let is_title_edit =
            Activity { title: previous.title.clone(), ..activity.clone() } == *previous;
        if !(is_title_edit && self.is_editing_title) {
            history.push(previous.to_query().to_string());
            history.drain(..history.len().saturating_sub(MAX_HISTORY_LENGTH));
        }
        (self.draft.activity, self.is_editing_title) = (activity.clone(), is_title_edit);
        self.save_draft(device);
    }

    pub fn may_undo(&self) -> bool {
        self.is_last_edit_rejected || !self.draft.history.is_empty()
    }

    pub fn undo_edit(&mut self, device: &dyn Device) {
        if std::mem::take(&mut self.is_last_edit_rejected) {
            return;
        }
        let previous = self.draft.history.pop().map(|text| Activity::parse(&Query::parse(&text)));
        if let Some(Ok(activity)) = previous {
            (self.draft.activity, self.is_editing_title) = (activity, false);
            self.save_draft(device);
        }
    }

    fn save_draft(&mut self, device: &dyn Device) {
        // If another tab has edited the record, a new id preserves both versions.
        let checksum = self.slot.read_checksum(device);
        if checksum.is_some() && checksum != self.known_checksum {
            self.draft.id = device.generate_seed();
            self.slot = open_record(&self.draft.id, device).0;
        }
        let Draft { activity, lesson_id, history, .. } = &self.draft;
        let mut fields = activity.to_query();
        fields.push("lesson", lesson_id);
        for version in &history[history.len().saturating_sub(MAX_STORED_HISTORY_LENGTH)..] {
            // `Query` omits an empty value, so each version ends in `&`.
            fields.push("earlier", &format!("{version}&"));
        }
        if activity.get_name().is_none() && activity.rounds.is_empty() {
            self.slot.remove(device);
        } else {
            self.slot.write(device, fields);
        }
        self.known_checksum = self.slot.read_checksum(device);
    }
}

fn open_record(id: &str, device: &dyn Device) -> (RecordSlot, Option<Draft>) {
    let mut activity = None;
    let (slot, fields) = RecordSlot::open(device, &format!("{DRAFT_PREFIX}{id}"), &mut |fields| {
        activity = Activity::parse(fields).ok();
        activity.is_some()
    });
    let draft = fields.zip(activity).map(|(fields, activity)| {
        let versions = fields.get_all("earlier").into_iter();
        Draft {
            id: id.into(),
            activity,
            lesson_id: fields.get("lesson").unwrap_or_default().into(),
            modified_at_ms: fields.get("at").and_then(|text| text.parse().ok()).unwrap_or(0),
            history: versions.map(|version| version.trim_end_matches('&').into()).collect(),
        }
    });
    (slot, draft)
}
