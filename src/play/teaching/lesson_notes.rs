use leptos::prelude::*;

use crate::i18n::Message;

/// The messages and the picture of one lesson.
pub struct LessonNotes {
    pub title: Message,
    /// Renders the lesson's idea with the game's own pieces.
    pub render_picture: fn() -> AnyView,
    pub aim: Message,
    pub prerequisites: Message,
    /// One for each stage of the lesson's plan.
    pub stages: [Message; 5],
    /// Each question with its answer.
    pub questions: [(Message, Message); 4],
    pub misconceptions: [Message; 2],
    pub support: Message,
    pub extension: Message,
    /// Each curriculum's name, with the objective of it that the lesson meets.
    pub curricula: &'static [(Message, Message)],
}
