use leptos::prelude::*;
use on_target_formats::lesson::{AGE_BANDS, Lesson, LessonTopic};

/// The selections that filter the list of lessons. The app provides it as context, so that it
/// persists while a teacher opens a lesson and returns.
#[derive(Clone, Copy, Default)]
pub struct LessonFilter {
    /// An index into [`AGE_BANDS`], or `None` for all ages.
    pub(super) age_band_index: RwSignal<Option<usize>>,
    /// An index into [`LessonTopic::ALL`], or `None` for all topics.
    pub(super) topic_index: RwSignal<Option<usize>>,
}

impl LessonFilter {
    pub(super) fn matches_lesson(self, lesson: &Lesson) -> bool {
        let (age_band_index, topic_index) = (self.age_band_index.get(), self.topic_index.get());
        age_band_index.is_none_or(|index| lesson.overlaps_ages(&AGE_BANDS[index]))
            && topic_index.is_none_or(|index| lesson.topic == LessonTopic::ALL[index])
    }
}
