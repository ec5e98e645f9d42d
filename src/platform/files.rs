//! Reads files that the user has selected or dropped, and saves files.

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FileList, HtmlAnchorElement, Url};

pub use gloo_file::File;

#[derive(Debug, thiserror::Error)]
#[error("the browser refused to create the download: {0:?}")]
pub struct DownloadError(JsValue);

/// Returns the files of a file input or of a drop's `DataTransfer`.
pub fn list_files(files: Option<FileList>) -> Vec<File> {
    files.map(|files| gloo_file::FileList::from(files).to_vec()).unwrap_or_default()
}

/// Unlike `Blob.text`, this honours the byte order mark of Excel's "Unicode text".
///
/// # Errors
///
/// `file` is unreadable, as a directory is.
pub async fn read_text(file: &File) -> Result<String, gloo_file::FileReadError> {
    gloo_file::futures::read_as_text(file).await
}

/// Starts a download of `bytes` as `file_name`.
pub fn save_file(file_name: &str, bytes: &[u8]) -> Result<(), DownloadError> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))
        .map_err(DownloadError)?;
    let link: HtmlAnchorElement =
        document().create_element("a").map_err(DownloadError)?.unchecked_into();
    // The URL is never revoked: Safari reads it only after the user has confirmed.
    link.set_href(&Url::create_object_url_with_blob(&blob).map_err(DownloadError)?);
    link.set_download(file_name);
    link.click();
    Ok(())
}
