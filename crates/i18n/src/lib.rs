//! The app's messages, from Fluent files to formatted text.
//!
//! The build parses the files with `fluent-syntax` and flattens each message into a list of
//! variants. The app downloads only that text and [`format_message`], which delegates plurals and
//! digits to a [`Grammar`].

#[cfg(feature = "compile")]
pub mod compile;
mod format;
#[cfg(feature = "compile")]
pub mod sources;
#[cfg(feature = "compile")]
pub mod translation;

pub use self::format::{Argument, Grammar, MESSAGE_SEPARATOR, double_messages, format_message};
