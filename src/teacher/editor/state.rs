use leptos::prelude::*;
use on_target_classroom::drafts::DraftEditor;
use on_target_formats::activity::Activity;
use on_target_formats::lesson::Lesson;
use on_target_formats::route::Route;

use crate::platform::device::{BrowserDevice, use_device};
use crate::platform::navigation::{Navigator, use_navigator};

#[derive(Clone, Copy)]
pub struct EditorState {
    /// The activity on screen. Unlike the stored draft, it may exceed a limit.
    pub activity: RwSignal<Activity>,
    draft_editor: RwSignal<DraftEditor>,
    device: BrowserDevice,
    navigator: Navigator,
}

pub fn use_editor() -> EditorState {
    expect_context()
}

impl EditorState {
    pub fn new(draft_editor: DraftEditor) -> Self {
        Self {
            activity: RwSignal::new(draft_editor.draft().activity.clone()),
            draft_editor: RwSignal::new(draft_editor),
            device: use_device(),
            navigator: use_navigator(),
        }
    }

    /// Returns the lesson that the draft was created from.
    pub fn find_lesson(self) -> Option<&'static Lesson> {
        Lesson::find_by_id(&self.draft_editor.read_untracked().draft().lesson_id)
    }

    pub fn count_rounds(self) -> usize {
        self.activity.read().rounds.len()
    }

    /// Returns whether the activity has rounds and is within the limits.
    pub fn is_shareable(self) -> bool {
        self.activity.with(|it| !it.rounds.is_empty() && it.check_limits().is_ok())
    }

    pub fn may_undo(self) -> bool {
        self.draft_editor.read().may_undo()
    }

    pub fn undo_edit(self) {
        self.draft_editor.write().undo_edit(&self.device);
        self.activity.set(self.draft_editor.read_untracked().draft().activity.clone());
    }

    /// Writes the activity to the draft and the route. It tracks only the activity.
    pub fn save_activity(self) {
        let activity = self.activity.get();
        untrack(|| {
            self.draft_editor.write().apply_edit(&activity, &self.device);
            let route = self.draft_editor.read().draft().to_route();
            self.navigator.rewrite_route(&route.to_string());
        });
    }

    /// Opens a trial run of `activity`, which returns to this draft.
    pub fn open_preview(self, activity: Activity) {
        let draft = self.draft_editor.read_untracked().draft().id.clone();
        self.navigator.open_route(&Route::Preview { draft, activity }.to_string());
    }
}
