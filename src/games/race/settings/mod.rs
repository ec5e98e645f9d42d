//! The race's settings dialog.

mod challenge_list;
mod custom_rules;
mod dialog;

pub use dialog::render_settings;
