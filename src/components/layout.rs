//! Small structural components.

use leptos::prelude::*;

use super::control_flow::Keyed;

/// Renders the scrolling part of a panel, which the keyboard can reach.
#[component]
pub fn ScrollArea(#[prop(into)] label: String, children: Children) -> impl IntoView {
    view! {
        <div class="scroller" role="group" aria-label=label tabindex="0">
            {children()}
        </div>
    }
    .into_any()
}

/// Renders a `<details>` element whose `children` are mounted when it is first opened.
#[component]
pub fn LazyDetails(#[prop(into)] summary: String, children: ChildrenFn) -> impl IntoView {
    let has_opened = RwSignal::new(false);

    view! {
        <details on:toggle=move |_| has_opened.set(true)>
            <summary>{summary}</summary>
            <Keyed value=move || has_opened.get() let:has_opened>
                {has_opened.then(|| children())}
            </Keyed>
        </details>
    }
    .into_any()
}

/// Renders an error that a screen reader announces at once.
#[component]
pub fn Alert(#[prop(into)] text: String) -> impl IntoView {
    view! { <p class="refusal" role="alert" prop:textContent=text /> }.into_any()
}

/// Renders `message` as an [`Alert`] while it is not empty.
#[component]
pub fn ErrorMessage(#[prop(into)] message: Signal<String>) -> impl IntoView {
    // The inner closure mounts a new element at each write, so that a repeated error is announced.
    let render = move || {
        let text = message.get();
        move || (!text.is_empty()).then(|| view! { <Alert text=text.clone() /> })
    };
    render.into_any()
}

/// Renders a labelled row of options.
#[component]
pub fn OptionGroup(#[prop(into)] label: String, children: Children) -> impl IntoView {
    view! {
        <div class="setting" role="group" aria-label=label.clone()>
            <span aria-hidden="true">{label.clone()}</span>
            <div class="options">{children()}</div>
        </div>
    }
    .into_any()
}
