//! The frame of a lesson's picture.

use leptos::prelude::*;

use crate::components::drawing::Drawing;

/// Renders `children` as a lesson's picture, hidden from screen readers.
#[component]
pub fn LessonPicture(class: &'static str, children: Children) -> impl IntoView {
    view! { <div class=format!("lesson-art {class}") aria-hidden="true">{children()}</div> }
        .into_any()
}

/// Renders a lesson's picture that `draw` draws on a 200 × 100 grid.
pub fn render_drawing(class: &'static str, draw: &dyn Fn(&mut Drawing)) -> AnyView {
    let mut drawing = Drawing::new((200, 100), 15);
    draw(&mut drawing);
    let svg = drawing.to_markup();
    view! { <LessonPicture class><div inner_html=svg /></LessonPicture> }.into_any()
}
