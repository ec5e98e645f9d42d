//! Code that is downloaded on first use, so that the first game does not wait for it.

use futures_util::future::LocalBoxFuture;

/// The chunk of dialogs and secondary screens that any game may open. It is preloaded when the page
/// is idle, and uses only the messages and styles of the first download.
pub const IDLE_CHUNK_NAME: &str = "idle";

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a lazy chunk failed to download")]
pub struct ChunkError;

/// The entry point of a lazy chunk. [`lazy_chunk!`] defines one.
pub struct LazyChunk<Entry> {
    pub name: &'static str,
    pub loader: fn() -> LocalBoxFuture<'static, Result<Entry, ChunkError>>,
}

impl<Entry> LazyChunk<Entry> {
    /// Downloads the chunk. The future is ready at once if it is loaded already.
    ///
    /// # Errors
    ///
    /// The download failed. A later call tries again.
    pub fn load(&self) -> LocalBoxFuture<'static, Result<Entry, ChunkError>> {
        (self.loader)()
    }
}

/// `lazy_chunk!(const DESK in teach: fn() -> AnyView = || view! { <Desk /> }.into_any())` moves
/// all code that is reachable only from the value into the chunk `teach`.
///
/// A development build is not split.
macro_rules! lazy_chunk {
    ($visibility:vis const $name:ident in $chunk:ident: $entry:ty = $value:expr) => {
        #[expect(non_snake_case, reason = "wasm-split requires a unique name for each entry")]
        $visibility const $name: $crate::platform::chunks::LazyChunk<$entry> = {
            use wasm_split_helpers::SplitLoaderError;

            #[cfg(not(debug_assertions))]
            #[wasm_split_helpers::wasm_split($chunk, fallible)]
            fn $name() -> Result<$entry, SplitLoaderError> {
                Ok($value)
            }

            #[cfg(debug_assertions)]
            async fn $name() -> Result<$entry, SplitLoaderError> {
                Ok($value)
            }

            $crate::platform::chunks::LazyChunk {
                name: stringify!($chunk),
                loader: || {
                    Box::pin(async {
                        $name().await.map_err(|_| $crate::platform::chunks::ChunkError)
                    })
                },
            }
        };
    };
}
pub(crate) use lazy_chunk;
