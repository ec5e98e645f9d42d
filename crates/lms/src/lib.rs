//! Runs a student's attempt at an activity, and delivers its mark by SCORM 1.2 or to SLS.
//!
//! An [`ActivityRunner`] never blocks and starts no timer or request. It reports which are due, and
//! its caller passes back the results. It reaches the outside through an [`LmsDevice`].
//! `docs/lms.md` describes the delivery.

mod answer;
mod device;
mod games;
mod gradebook;
mod response;
mod runner;
mod scorm;
mod sls;
mod status;

pub use answer::Answer;
pub use device::LmsDevice;
pub use gradebook::Launch;
pub use response::Response;
pub use runner::{ActivityRunner, SendTimer, Stage};
pub use scorm::{HostCheck, HostStatus};
pub use sls::{SlsRequest, SlsResponse, SlsScore};
pub use status::DeliveryStatus;
