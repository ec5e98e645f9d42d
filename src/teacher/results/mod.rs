//! The teacher's results: submissions are imported, marked again, and shown as a grid of students
//! by rounds.

mod class_controls;
mod details;
mod export;
mod findings;
mod grid;
mod grid_navigation;
mod import_panel;
mod import_report;
mod importer;
mod projector;
mod scanner;
mod screen;
mod state;
mod table;

pub use self::import_report::get_decode_error_selector;
pub use self::importer::PendingImport;
pub use self::screen::ResultsScreen;
