use leptos::prelude::*;
use on_target_formats::games::LESSONS;
use on_target_formats::lesson::{AGE_BANDS, Lesson, LessonTopic};
use on_target_formats::route::Route;

use super::filter::LessonFilter;
use super::wording::{format_ages, get_lesson_title, get_notes, get_topic_name};
use crate::components::button::{OptionButton, format_href};
use crate::components::layout::OptionGroup;

/// Renders a card for each lesson that matches the filters for age and topic.
#[component]
pub fn LessonList() -> impl IntoView {
    let filter = expect_context::<LessonFilter>();
    let LessonFilter { age_band_index, topic_index } = filter;
    let age_bands =
        AGE_BANDS.map(|ages| t!(lessons_age_band, youngest = *ages.start(), oldest = *ages.end()));
    let topics = LessonTopic::ALL.map(|topic| get_topic_name(topic).to_owned());
    let list_matches =
        move || LESSONS.iter().filter(|it| filter.matches_lesson(it)).collect::<Vec<_>>();
    let format_count = move || t!(lessons_found, count = list_matches().len());

    view! {
        <section class="panel stack">
            <div class="row wrap spread">
                <h2>{t!(lessons)}</h2>
                <p class="soft" role="status" prop:textContent=format_count />
            </div>
            <div class="lesson-filters">
                <FilterOptions label=t!(lessons_age) options=age_bands selection=age_band_index />
                <FilterOptions label=t!(lessons_topic) options=topics selection=topic_index />
            </div>
            <div class="lesson-cards">
                <For each=list_matches key=|lesson| lesson.id() let:lesson>
                    <LessonCard lesson />
                </For>
            </div>
        </section>
    }
    .into_any()
}

/// Renders "All", and then `options`.
#[component]
fn FilterOptions(
    label: &'static str,
    #[prop(into)] options: Vec<String>,
    /// An index into `options`, or `None` for "All".
    selection: RwSignal<Option<usize>>,
) -> impl IntoView {
    let render_option = move |(label, index): (String, Option<usize>)| {
        view! {
            <OptionButton
                label
                is_selected=move || selection.get() == index
                on_click=move || selection.set(index)
            />
        }
    };

    view! {
        <OptionGroup label>
            {render_option((t!(lessons_all).into(), None))}
            {options.into_iter().zip((0..).map(Some)).map(render_option).collect_view()}
        </OptionGroup>
    }
}

/// Renders a link to the notes of `lesson`.
#[component]
fn LessonCard(lesson: &'static Lesson) -> impl IntoView {
    view! {
        <a class="lesson-card" href=format_href(&Route::Lesson(Some(lesson.name)).to_string())>
            {(get_notes(lesson.name).render_picture)()}
            <div>
                <p class="bold">{get_lesson_title(lesson)}</p>
                <p class="soft">{format_ages(lesson)}</p>
                <p class="soft">{get_topic_name(lesson.topic)}</p>
            </div>
        </a>
    }
    .into_any()
}
