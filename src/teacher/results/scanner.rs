//! Scans QR codes of submissions on students' screens.

use leptos::{html, prelude::*, task::spawn_local};

use super::import_report::ImportSummary;
use super::importer::{decode_qr_codes, use_importer};
use crate::components::announcer::use_announcer;
use crate::components::layout::Alert;
use crate::platform::camera::{Camera, GreyImage};
use crate::platform::events::set_timeout;
use crate::platform::sound::Sound;

/// The delay between the end of one scan and the start of the next.
const SCAN_DELAY_MS: u32 = 120;

#[component]
pub fn Scanner() -> impl IntoView {
    let has_failed = RwSignal::new(false);

    view! {
        <Show
            when=move || !has_failed.get()
            fallback=|| view! { <Alert text=t!(results_no_camera) /> }
        >
            <p>{t!(results_hold_up)}</p>
            <Viewfinder has_failed=has_failed.write_only() />
        </Show>
        <ImportSummary />
    }
    .into_any()
}

/// Shows the camera's video, and imports each QR code that appears in it.
#[component]
fn Viewfinder(
    /// Set if the camera cannot be opened.
    has_failed: WriteSignal<bool>,
) -> impl IntoView {
    let (importer, announcer) = (use_importer(), use_announcer());
    let video = NodeRef::<html::Video>::new();
    let open_camera = StoredValue::new_local(None);
    spawn_local(async move {
        let Ok(camera) = Camera::open().await else {
            has_failed.try_set(true);
            return;
        };
        if let Some(video) = video.try_get_untracked().flatten() {
            camera.attach_to_video(&video);
        }
        // If the dialog has closed meanwhile, this drops the camera, which turns it off.
        open_camera.try_set_value(Some(camera));
    });

    let (seen_codes, scan_finished) = (StoredValue::new(Vec::new()), Trigger::new());
    let scan_frame = move || {
        let frame = video.get_untracked().and_then(|video| GreyImage::from_video(&video).ok());
        let mut codes = frame.as_ref().map(decode_qr_codes).unwrap_or_default();
        codes.retain(|code| !seen_codes.read_value().contains(code));
        seen_codes.write_value().extend_from_slice(&codes);
        if !codes.is_empty() && importer.import_text(codes.join("\n")) {
            announcer.narrate_with_sound(t!(results_scanned), Sound::Move);
        }
        scan_finished.notify();
    };
    Effect::new(move || {
        scan_finished.track();
        set_timeout(SCAN_DELAY_MS, scan_frame);
    });

    view! { <video class="viewfinder" autoplay playsinline aria-hidden="true" node_ref=video /> }
}
