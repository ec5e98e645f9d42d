//! Delivery by SCORM 1.2.

mod api;
mod attempt_cache;
mod commit_retrier;
mod committing;
mod interaction;
mod launch;
mod outbox;
mod reporting;
mod session;

pub use commit_retrier::{HostCheck, HostStatus};
pub(crate) use launch::LaunchError;
pub(crate) use session::ScormSession;
