//! The teacher's screens.

pub mod results;

mod desk;
mod editor;
mod lessons;
mod replay_page;
mod worksheets;

pub use self::desk::Desk;
pub use self::editor::Editor;
pub use self::lessons::{LessonFilter, LessonsScreen};
pub use self::replay_page::ReplayPage;
pub use self::results::ResultsScreen;
pub use self::worksheets::WorksheetScreen;
