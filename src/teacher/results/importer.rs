//! Turns text and files into import queues.

use leptos::{prelude::*, task::spawn_local};
use on_target_classroom::results::{
    ImportLimitError, ImportQueue, ImportSource, MAX_IMPORT_BYTES, MAX_IMPORT_SUBMISSIONS,
};

use super::state::ResultsState;
use crate::platform::camera::GreyImage;
use crate::platform::chunks::lazy_chunk;
use crate::platform::files::{File, read_text};

// Most teachers never scan, and the QR decoder is large.
lazy_chunk!(const QR_DECODER in camera: fn(&GreyImage) -> Vec<String> = decode_qr_codes);

/// Text that another screen passes to the results screen, which imports it when it is next mounted.
#[derive(Clone, Copy, Default)]
pub struct PendingImport(StoredValue<Option<String>>);

impl PendingImport {
    pub fn set_text(self, text: String) {
        self.0.set_value(Some(text));
    }

    pub(super) fn take_text(self) -> Option<String> {
        self.0.write_value().take()
    }
}

#[derive(Clone, Copy)]
pub struct Importer {
    results: ResultsState,
    /// The number of selections or drops of files that are still being read.
    active_read_count: StoredValue<usize>,
    /// Why the last import was rejected. It is empty if it was accepted.
    pub error_message: RwSignal<String>,
}

pub fn use_importer() -> Importer {
    expect_context()
}

impl Importer {
    pub fn new(results: ResultsState) -> Self {
        Self { results, active_read_count: StoredValue::new(0), error_message: RwSignal::default() }
    }

    /// Returns whether `text` had an intact envelope.
    pub fn import_text(self, text: String) -> bool {
        self.reset_report_if_idle();
        self.enqueue_sources(&[ImportSource::from_text(text)])
    }

    pub fn import_files(self, files: Vec<File>) {
        if files.is_empty() {
            return;
        }
        self.reset_report_if_idle();
        let text_bytes: u64 =
            files.iter().filter(|file| !is_image(file)).map(|file| file.size()).sum();
        if text_bytes > MAX_IMPORT_BYTES as u64 {
            return self.show_limit_error(ImportLimitError::TooLarge);
        }
        *self.active_read_count.write_value() += 1;
        spawn_local(async move {
            let mut sources = Vec::new();
            for file in files {
                sources.push(ImportSource { file_name: file.name(), text: read_file(&file).await });
            }
            // The screen may have been unmounted meanwhile.
            if self.active_read_count.try_update_value(|count| *count -= 1).is_some() {
                self.enqueue_sources(&sources);
            }
        });
    }

    /// An import that starts while another is still being read or processed shares its report.
    fn reset_report_if_idle(self) {
        let has_queue = !self.results.import_queues.read_value().is_empty();
        if self.active_read_count.get_value() == 0 && !has_queue {
            self.results.import_report.set(None);
            self.error_message.set(String::new());
        }
    }

    /// Returns whether any intact envelope was queued.
    fn enqueue_sources(self, sources: &[ImportSource]) -> bool {
        match ImportQueue::from_sources(sources) {
            Ok(queue) => {
                let has_envelope = !queue.is_empty();
                self.results.import_queues.write_value().push_back(queue);
                self.results.run_batch();
                has_envelope
            }
            Err(error) => {
                self.show_limit_error(error);
                false
            }
        }
    }

    fn show_limit_error(self, error: ImportLimitError) {
        self.error_message.set(match error {
            ImportLimitError::TooLarge => {
                t!(results_too_much_text, megabytes = MAX_IMPORT_BYTES / 1_000_000)
            }
            ImportLimitError::TooManySubmissions => {
                t!(results_too_many, most = MAX_IMPORT_SUBMISSIONS)
            }
        });
    }
}

/// Only the `camera` chunk may call this.
pub fn decode_qr_codes(image: &GreyImage) -> Vec<String> {
    let mut decoder = quircs::Quirc::default();
    let codes = decoder.identify(image.width, image.height, &image.pixels);
    codes.filter_map(|code| String::from_utf8(code.ok()?.decode().ok()?.payload).ok()).collect()
}

fn is_image(file: &File) -> bool {
    file.raw_mime_type().starts_with("image/")
}

/// Students often send screenshots, so an image is scanned for QR codes. `None` if `file` is
/// unreadable.
async fn read_file(file: &File) -> Option<String> {
    if !is_image(file) {
        return read_text(file).await.ok();
    }
    let decode = QR_DECODER.load().await.ok()?;
    Some(decode(&GreyImage::from_blob(file.as_ref()).await.ok()?).join("\n"))
}
