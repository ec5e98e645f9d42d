//! What a game supplies to activities and to the teacher's screens.

pub mod lesson_notes;
pub mod lesson_picture;
pub mod presenter;
pub mod worksheet;
