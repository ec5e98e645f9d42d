//! The prepared lessons: the list of them, and each one's notes.

mod filter;
mod list;
mod page;
mod screen;
mod wording;

pub use self::filter::LessonFilter;
pub use self::list::LessonList;
pub use self::screen::LessonsScreen;
pub use self::wording::get_lesson_title;
