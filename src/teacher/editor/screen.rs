use leptos::prelude::*;
use on_target_classroom::drafts::DraftEditor;
use on_target_formats::activity::Activity;
use on_target_formats::lesson::Lesson;
use on_target_session::Arrival;

use super::distribution::{DistributionPanel, ShareButton};
use super::form::ActivityForm;
use super::state::{EditorState, use_editor};
use crate::components::announcer::use_announcer;
use crate::components::button::{LinkButton, ToolButton};
use crate::components::icon::Glyph;
use crate::components::language::RemountOnLanguageChange;
use crate::components::screen::{BackLink, Screen};
use crate::platform::device::use_device;

/// Renders the editor for the draft that [`DraftEditor::open`] selects.
#[component]
pub fn Editor(
    activity: Activity,
    /// It may be empty.
    draft_id: String,
    /// An empty or unknown id means no lesson.
    lesson_id: String,
    arrival: Arrival,
) -> impl IntoView {
    let lesson_id = Lesson::find_by_id(&lesson_id).map_or("", Lesson::id);
    let draft_editor = DraftEditor::open(&draft_id, activity, lesson_id, arrival, &use_device());
    provide_context(EditorState::new(draft_editor));

    view! { <RemountOnLanguageChange><EditorScreen /></RemountOnLanguageChange> }
}

#[component]
fn EditorScreen() -> impl IntoView {
    let (editor, announcer) = (use_editor(), use_announcer());
    Effect::new(move || editor.save_activity());
    let is_shareable = Memo::new(move |_| editor.is_shareable());
    let document_title =
        move || editor.activity.read().get_name().unwrap_or(t!(teach_editor)).to_owned();
    let undo_edit = move || {
        editor.undo_edit();
        announcer.announce(t!(teach_undone));
    };
    // With a share button here, a teacher who edits nothing need not scroll past the rounds.
    let tools = move || {
        view! {
            <ToolButton
                glyph=Glyph::UNDO
                label=t!(undo)
                test_id="undo"
                is_disabled=move || !editor.may_undo()
                on_click=undo_edit
            />
            <Show when=move || is_shareable.get()><ShareButton label=t!(share) /></Show>
        }
    };

    view! {
        <Screen
            class="page teach editor"
            title=t!(teach_editor)
            document_title
            leading=|| view! { <BackLink label=t!(teach) route="teach" /> }
            tools
            overflow_tools=|| view! { <LinkButton route="results" label=t!(results) /> }
        >
            <ActivityForm />
            <Show when=move || is_shareable.get()><DistributionPanel /></Show>
        </Screen>
    }
}
