//! Fakes and drivers for the native tests.

#[cfg(feature = "lms")]
pub mod activity_tab;
pub mod device;
pub mod games;
#[cfg(feature = "lms")]
pub mod lms;
#[cfg(feature = "lms")]
mod lms_device;
pub mod playing;
pub mod simulation;
#[cfg(feature = "classroom")]
pub mod students;
