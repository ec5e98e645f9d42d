//! Error types that several modules share.

use std::error::Error;
use std::fmt;
use std::sync::Arc;

/// Why an envelope or a compressed link cannot be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("the data is truncated")]
    Truncated,
    #[error("the data is corrupt")]
    Corrupt,
    #[error("the decompressed data exceeds the size limit")]
    TooLarge,
    #[error("the data was written by a newer release")]
    UnsupportedVersion,
}

type DynError = dyn Error + Send + Sync;

/// An error whose type belongs to one game. Generic code carries it, and the game's own code
/// recovers the type with [`GameError::downcast_ref`].
#[derive(Clone)]
pub struct GameError {
    error: Arc<DynError>,
    is_equal: fn(&DynError, &DynError) -> bool,
}

impl GameError {
    pub fn new<E: Error + Eq + Send + Sync + 'static>(error: E) -> Self {
        Self {
            error: Arc::new(error),
            is_equal: |left, right| left.downcast_ref::<E>() == right.downcast_ref::<E>(),
        }
    }

    pub fn downcast_ref<E: Error + 'static>(&self) -> Option<&E> {
        self.error.downcast_ref()
    }
}

impl PartialEq for GameError {
    fn eq(&self, other: &Self) -> bool {
        (self.is_equal)(&*self.error, &*other.error)
    }
}

impl Eq for GameError {}

impl fmt::Debug for GameError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&self.error, formatter)
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.error, formatter)
    }
}

impl Error for GameError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.error.source()
    }
}
