use leptos::prelude::*;

use super::button::Button;
use super::dialog::use_dialog;
use super::storage_options::StorageOptions;
use crate::platform::device::use_device;

/// Renders a warning, which cannot be dismissed, while any write is pending.
#[component]
pub fn StorageWarning() -> impl IntoView {
    let (device, dialog) = (use_device(), use_dialog());

    view! {
        <Show when=move || device.is_storage_full()>
            <div class="storage-warning no-print">
                <p class="grow" role="alert">{t!(storage_full)}</p>
                <Button
                    label=t!(storage_options)
                    test_id="storage-options"
                    on_click=move || dialog.open_dialog(t!(storage_options), StorageOptions)
                />
            </div>
        </Show>
    }
    .into_any()
}
