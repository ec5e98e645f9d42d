use on_target_formats::lesson::{Lesson, LessonName, LessonTopic};

use crate::games::find_in_presenters;
use crate::play::teaching::lesson_notes::LessonNotes;
use crate::play::teaching::presenter::TeachingPresenter;

/// # Panics
///
/// If no game's presenter has notes for `lesson`.
pub fn get_notes(lesson: LessonName) -> &'static LessonNotes {
    find_in_presenters!(P => P::get_lesson_notes(lesson)).expect("every lesson has notes")
}

pub fn get_lesson_title(lesson: &Lesson) -> &'static str {
    get_notes(lesson.name).title.get_text()
}

pub fn format_ages(lesson: &Lesson) -> String {
    t!(lesson_ages, youngest = *lesson.ages.start(), oldest = *lesson.ages.end())
}

pub fn get_topic_name(topic: LessonTopic) -> &'static str {
    match topic {
        LessonTopic::Adding => t!(lesson_topic_adding),
        LessonTopic::Calculating => t!(lesson_topic_calculating),
        LessonTopic::Reasoning => t!(lesson_topic_reasoning),
        LessonTopic::Computing => t!(lesson_topic_computing),
        LessonTopic::Spelling => t!(lesson_topic_spelling),
    }
}
