//! Elements that hold only text. They may be patched in place, and their code is compiled once.

use leptos::prelude::*;

/// Renders `text` in a `<span>`.
#[component]
pub fn Span(
    #[prop(into)] text: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] test_id: Option<&'static str>,
) -> impl IntoView {
    let class = (!class.is_empty()).then_some(class);
    view! { <span class=class data-testid=test_id prop:textContent=text /> }.into_any()
}

/// Renders `text` in a `<p>`.
#[component]
pub fn Paragraph(
    #[prop(into)] text: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] test_id: Option<&'static str>,
) -> impl IntoView {
    let class = (!class.is_empty()).then_some(class);
    view! { <p class=class data-testid=test_id prop:textContent=text /> }.into_any()
}
