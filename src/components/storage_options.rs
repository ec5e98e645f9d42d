//! The ways to back up work and to free storage. They rescue pending writes, even with no network,
//! so they are in no lazy chunk.

use leptos::{prelude::*, task::spawn_local};
use on_target_classroom::backup::{MAX_BACKUP_BYTES, RestoreError, create_backup, restore_backup};
use on_target_session::saved_games::remove_finished_games;

use super::button::Button;
use super::file_button::FileButton;
use super::layout::ErrorMessage;
use crate::platform::device::{BrowserDevice, use_device};
use crate::platform::files::{File, read_text, save_file};
use crate::platform::time::get_today;

/// Renders what the user can do about full storage.
#[component]
pub fn StorageOptions() -> impl IntoView {
    let device = use_device();
    let has_removed_games = RwSignal::new(false);
    let remove_games = move || {
        remove_finished_games(&device);
        has_removed_games.set(true);
        device.retry_pending_writes();
    };
    let format_status = move || match (device.is_storage_full(), has_removed_games.get()) {
        (false, _) => t!(storage_saved),
        (true, true) => t!(storage_still_full),
        (true, false) => t!(storage_advice),
    };

    view! {
        <p role="status" prop:textContent=format_status />
        <div class="row">
            <Button label=t!(storage_remove_games) test_id="storage-free" on_click=remove_games />
        </div>
        <BackupControls />
    }
    .into_any()
}

#[component]
pub fn BackupControls() -> impl IntoView {
    let device = use_device();
    let (status, error_message) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let save_backup = move || {
        let file_name = format!("on-target-backup-{}.txt", get_today());
        _ = save_file(&file_name, create_backup(&device).as_bytes());
    };
    let load_backup = move |files: Vec<File>| {
        spawn_local(async move {
            let Some(file) = files.first() else { return };
            let result = restore_file(file, device).await;
            let summary = result.as_ref().map(|&count| t!(backup_restored, count));
            status.try_set(summary.unwrap_or_default());
            error_message.try_set(result.err().unwrap_or_default());
        });
    };

    view! {
        <p class="soft">{t!(backup_advice)}</p>
        <div class="row wrap">
            <Button label=t!(backup_save) test_id="backup-save" on_click=save_backup />
            <FileButton label=t!(backup_load) test_id="backup-file" on_select=load_backup />
        </div>
        <p class="backup-status" role="status" prop:textContent=move || status.get() />
        <ErrorMessage message=error_message />
    }
    .into_any()
}

/// Returns how many records changed, or the message to show.
async fn restore_file(file: &File, device: BrowserDevice) -> Result<usize, String> {
    if file.size() > MAX_BACKUP_BYTES as u64 {
        return Err(t!(backup_too_large, most = MAX_BACKUP_BYTES / 1_000_000));
    }
    let text = read_text(file).await.unwrap_or_default();
    restore_backup(&text, &device).map_err(|error| match error {
        RestoreError::NotABackup => t!(backup_unknown).into(),
        RestoreError::UnsupportedVersion => t!(backup_newer).into(),
        RestoreError::CorruptLine(line) => t!(backup_damaged, line),
    })
}
