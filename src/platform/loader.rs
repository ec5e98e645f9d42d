//! Bindings to `loader/`: the loading screen, the assets and the single file.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// A later request may succeed, unless this copy of the app omits the asset, as the single file
/// omits the meanings.
#[derive(Clone, Debug, thiserror::Error)]
#[error("an asset failed to load: {0:?}")]
pub struct AssetError(JsValue);

/// Makes a panic replace the app with an explanation and a way to recover.
pub fn install_panic_hook() {
    std::panic::set_hook(Box::new(|panic| show_crash(&panic.to_string())));
}

/// Returns the asset at `path`, such as `words/words.txt`.
pub async fn fetch_text(path: &str) -> Result<String, AssetError> {
    resolve_text(request_text(path)).await
}

/// Adds the style sheet of the lazy chunks to the page.
pub async fn load_chunk_styles() -> Result<(), AssetError> {
    JsFuture::from(request_chunk_styles()).await.map(drop).map_err(AssetError)
}

/// Returns `on-target.html` exactly as it was built, with no embedded configuration.
pub async fn fetch_single_file() -> Result<String, AssetError> {
    resolve_text(request_single_file()).await
}

#[wasm_bindgen(raw_module = "loader/screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = started)]
    pub fn remove_loading_screen();

    #[wasm_bindgen(js_name = downloadFailed)]
    pub fn show_download_error();

    #[wasm_bindgen(js_name = crashed)]
    fn show_crash(details: &str);
}

#[wasm_bindgen(raw_module = "loader/assets.js")]
extern "C" {
    /// Returns whether this page is `on-target.html`, or an export made from it.
    #[wasm_bindgen(js_name = isSingleFile)]
    pub fn is_single_file() -> bool;

    /// Returns what an export wrote into the page's `on-target-baked` tag.
    #[wasm_bindgen(js_name = baked)]
    pub fn get_embedded_config() -> Option<String>;

    #[wasm_bindgen(js_name = text)]
    fn request_text(path: &str) -> Promise;

    #[wasm_bindgen(js_name = styleParts)]
    fn request_chunk_styles() -> Promise;

    #[wasm_bindgen(js_name = singleFile)]
    fn request_single_file() -> Promise;
}

async fn resolve_text(request: Promise) -> Result<String, AssetError> {
    let value = JsFuture::from(request).await.map_err(AssetError)?;
    value.as_string().ok_or(AssetError(value))
}
