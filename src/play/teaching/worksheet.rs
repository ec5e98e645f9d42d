//! What a game supplies for a worksheet, and the pages that show it.

use leptos::prelude::*;

pub struct SheetContent {
    pub title: &'static str,
    pub instructions: String,
    pub exercises: Vec<Exercise>,
    /// A page between the questions and the answers.
    pub extra_page: Option<AnyView>,
}

pub struct Exercise {
    pub question: AnyView,
    pub answer: String,
}

impl SheetContent {
    pub fn new(
        title: &'static str,
        instructions: impl Into<String>,
        exercises: Vec<Exercise>,
    ) -> Self {
        Self { title, instructions: instructions.into(), exercises, extra_page: None }
    }
}

/// Renders the page of questions, any extra page, and the page of answers.
#[component]
pub fn SheetPages(content: SheetContent, footer: String) -> impl IntoView {
    let SheetContent { title, instructions, exercises, extra_page } = content;
    let render_exercise = |Exercise { question, answer }| {
        (view! { <li>{question}</li> }, view! { <li><p>{answer}</p></li> })
    };
    let (questions, answers): (Vec<_>, Vec<_>) = exercises.into_iter().map(render_exercise).unzip();

    view! {
        <div class="sheet">
            <div class="row spread">
                <h2>{title}</h2>
                <span class="soft">{t!(worksheet_name)}</span>
            </div>
            <p>{instructions}</p>
            <ol class="questions">{questions}</ol>
            <p class="soft foot">{footer.clone()}</p>
        </div>
        {extra_page}
        <div class="sheet">
            <div class="row spread">
                <h2>{t!(worksheet_answers, title)}</h2>
                <span class="soft" />
            </div>
            <ol class="how answer-key">{answers}</ol>
            <p class="soft foot">{footer}</p>
        </div>
    }
    .into_any()
}
