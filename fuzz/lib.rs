//! The laws that the crates' own tests check briefly, and that each fuzz target checks for longer.

#[path = "../crates/formats/tests/links_and_saves/laws.rs"]
mod link_laws;
#[path = "../crates/session/tests/records/laws.rs"]
mod record_laws;

pub use link_laws::{check_link, check_method};
pub use record_laws::{check_saved_game, check_suspend_data};
