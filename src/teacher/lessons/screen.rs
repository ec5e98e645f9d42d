use leptos::prelude::*;
use on_target_formats::games::LESSONS;
use on_target_formats::lesson::LessonName;

use super::list::LessonList;
use super::page::LessonPage;
use crate::components::screen::{BackLink, Screen};

/// Renders the notes of `lesson` or, if it is `None`, the list of lessons.
#[component]
pub fn LessonsScreen(lesson: Option<LessonName>) -> impl IntoView {
    if let Some(lesson) = LESSONS.iter().find(|it| Some(it.name) == lesson) {
        return view! { <LessonPage lesson /> }.into_any();
    }

    view! {
        <Screen
            class="page"
            title=t!(teach)
            leading=|| view! { <BackLink label=t!(lesson_back) route="teach" /> }
        >
            <LessonList />
        </Screen>
    }
    .into_any()
}
