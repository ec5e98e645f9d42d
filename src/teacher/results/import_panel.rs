//! The inputs for submissions: pasted text, selected or dropped files, and the camera.

use leptos::{ev, html, prelude::*};

use super::import_report::ImportSummary;
use super::importer::{Importer, use_importer};
use super::scanner::Scanner;
use super::state::use_results;
use crate::components::button::{Appearance, Button};
use crate::components::file_button::FileButton;
use crate::components::icon::Glyph;
use crate::components::layout::ErrorMessage;
use crate::components::lazy::Lazy;
use crate::platform::camera::is_camera_supported;
use crate::platform::chunks::lazy_chunk;
use crate::platform::events::listen;
use crate::platform::files::list_files;

lazy_chunk!(const SCANNER in camera: fn() -> AnyView = || Scanner().into_any());

#[component]
pub fn ImportPanel() -> impl IntoView {
    let (results, importer) = (use_results(), use_importer());
    register_drop_listeners(importer);

    view! {
        <section class="panel stack adding no-print" aria-label=t!(results_add)>
            <Show when=move || results.count_submissions().is_none()>
                <div class="stack welcome">
                    <h2>{t!(results_welcome)}</h2>
                    <p>{t!(results_how)}</p>
                </div>
            </Show>
            <div class="row wrap">
                <PasteField />
                <FileButton
                    label=t!(results_files)
                    test_id="results-file"
                    allows_multiple=true
                    on_select=Callback::new(move |files| importer.import_files(files))
                />
                {is_camera_supported().then(|| view! { <ScanButton /> })}
            </div>
            <ErrorMessage message=importer.error_message />
            <ImportSummary />
        </section>
    }
    .into_any()
}

#[component]
fn PasteField() -> impl IntoView {
    let importer = use_importer();
    let field = NodeRef::<html::Textarea>::new();
    // The value may be megabytes long, so it is read only on a click. Text with no intact envelope
    // stays in the field, to be corrected.
    let import_value = move || {
        let Some(field) = field.get_untracked() else { return };
        let text = field.value();
        if text.trim().is_empty() {
            importer.error_message.set(t!(results_blank).into());
        } else if importer.import_text(text) {
            field.set_value("");
        }
    };

    view! {
        <div class="row grow">
            <textarea
                class="field"
                rows="1"
                placeholder=t!(results_paste)
                aria-label=t!(results_paste)
                spellcheck="false"
                wrap="off"
                data-testid="results-input"
                node_ref=field
            />
            <Button
                label=t!(results_add)
                appearance=Appearance::Primary
                test_id="results-add"
                on_click=import_value
            />
        </div>
    }
    .into_any()
}

#[component]
fn ScanButton() -> impl IntoView {
    let results = use_results();
    let open_scanner = move || {
        results.import_report.set(None);
        results.dialog.open_dialog(t!(results_camera), || {
            view! { <Lazy chunk=SCANNER children=|render| render() /> }
        });
    };

    view! { <Button label=t!(results_camera) icon=Glyph::CAMERA on_click=open_scanner /> }
}

/// The whole window accepts a drop, because the browser would navigate to a file that missed.
fn register_drop_listeners(importer: Importer) {
    listen(&window(), ev::dragover, |event| event.prevent_default());
    listen(&window(), ev::drop, move |event| {
        event.prevent_default();
        let Some(data) = event.data_transfer() else { return };
        let files = list_files(data.files());
        match data.get_data("text") {
            Ok(text) if files.is_empty() => _ = importer.import_text(text),
            _ => importer.import_files(files),
        }
    });
}
