//! Exports, imports and clears a student's history.

use leptos::{prelude::*, task::spawn_local};
use on_target_classroom::games::countdown::coach::Progress;
use on_target_formats::games::countdown::{MAX_PRACTICE_FILE_BYTES, PracticeHistory};
use on_target_formats::save::RecordError;

use crate::components::button::Button;
use crate::components::confirm_button::ConfirmButton;
use crate::components::file_button::FileButton;
use crate::components::layout::Alert;
use crate::platform::device::use_device;
use crate::platform::files::{File, read_text, save_file};
use crate::platform::time::get_today;

/// The result of the latest import.
#[derive(Clone)]
enum ImportStatus {
    Imported {
        new_count: usize,
    },
    /// The file is another student's, and awaits confirmation.
    OtherStudent(PracticeHistory),
    Failed {
        message: String,
    },
}

/// Renders the controls for the history file, and updates `progress` when they change it.
#[component]
pub fn HistoryFileControls(progress: RwSignal<Progress>) -> impl IntoView {
    let device = use_device();
    let status = RwSignal::new(None);
    let import_history = move |history: &PracticeHistory| {
        let new_count = Progress::import_history(history, &device);
        status.set(Some(ImportStatus::Imported { new_count }));
        progress.set(Progress::load(&device));
    };
    let import_file = move |files: Vec<File>| {
        spawn_local(async move {
            let Some(file) = files.first() else { return };
            let result = read_history(file).await;
            // The screen may have been unmounted during the read.
            let Some(current) = progress.try_get_untracked() else { return };
            match result {
                Ok(history) if current.is_same_student(&history) => import_history(&history),
                Ok(history) => status.set(Some(ImportStatus::OtherStudent(history))),
                Err(message) => status.set(Some(ImportStatus::Failed { message })),
            }
        });
    };
    let export_file = move || {
        let file_name = format!("{}.txt", t!(coach_file_name, date = get_today()));
        _ = save_file(&file_name, progress.read().history.to_file().as_bytes());
    };
    let clear_history = move || {
        Progress::clear(&device);
        status.set(None);
        progress.set(Progress::load(&device));
    };
    let render_confirmation =
        move |label: &'static str, history: PracticeHistory, is_replacement: bool| {
            let confirm_import = move || {
                if is_replacement {
                    clear_history();
                }
                import_history(&history);
            };
            view! { <Button label on_click=confirm_import /> }
        };
    let render_status = move |current| match current {
        ImportStatus::Imported { new_count } => {
            let text = t!(coach_loaded, count = new_count);
            view! { <p class="good" role="status" prop:textContent=text /> }.into_any()
        }
        ImportStatus::Failed { message } => view! { <Alert text=message /> }.into_any(),
        ImportStatus::OtherStudent(history) => view! {
            <Alert text=t!(coach_whose) />
            <div class="row wrap">
                {render_confirmation(t!(coach_join), history.clone(), false)}
                {render_confirmation(t!(coach_replace), history, true)}
                <Button label=t!(coach_cancel) on_click=move || status.set(None) />
            </div>
        }
        .into_any(),
    };
    let has_attempts = move || !progress.read().history.attempts.is_empty();

    view! {
        <h2>{t!(coach_keeping)}</h2>
        <p class="soft">{t!(coach_kept_here)}</p>
        <div class="row wrap">
            <Show when=has_attempts>
                <Button label=t!(coach_save) test_id="coach-save" on_click=export_file />
            </Show>
            <FileButton label=t!(coach_load) test_id="coach-file" on_select=import_file />
            <Show when=has_attempts>
                <ConfirmButton
                    label=t!(activity_new_pupil)
                    question=t!(coach_clear)
                    on_confirm=clear_history
                />
            </Show>
        </div>
        {move || status.get().map(render_status)}
    }
    .into_any()
}

/// Returns the history in `file`, or the message that explains why it has none.
async fn read_history(file: &File) -> Result<PracticeHistory, String> {
    if file.size() > MAX_PRACTICE_FILE_BYTES as u64 {
        return Err(t!(coach_file_too_big, most = MAX_PRACTICE_FILE_BYTES / 1000));
    }
    let text = read_text(file).await.unwrap_or_default();
    PracticeHistory::from_file(&text).map_err(|error| match error {
        RecordError::Corrupt => t!(coach_file_damaged).into(),
        RecordError::UnsupportedVersion => t!(coach_file_newer).into(),
    })
}
