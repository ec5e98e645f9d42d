//! Delivery to the Student Learning Space, as an xAPI state document.

mod client;
mod messages;

pub(crate) use client::SlsClient;
pub use messages::{SlsRequest, SlsResponse, SlsScore};
