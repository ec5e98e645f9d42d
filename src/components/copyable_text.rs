use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::HtmlTextAreaElement;

use super::button::{Appearance, Button};
use super::icon::Glyph;
use crate::platform::clipboard::copy_text;

/// Renders read-only `text` with a button that copies it. If the clipboard is unavailable, the text
/// can still be selected.
#[component]
pub fn CopyableText(
    label: &'static str,
    button_label: &'static str,
    #[prop(optional)] button_appearance: Appearance,
    #[prop(into)] text: String,
    test_id: &'static str,
    /// Classes to add to its container.
    #[prop(optional)]
    class: &'static str,
    /// Takes the copy button, and returns the buttons to show in its place.
    #[prop(optional, into)]
    render_buttons: Option<Callback<AnyView, AnyView>>,
) -> impl IntoView {
    let status = RwSignal::new("");
    let copied_text = text.clone();
    let handle_copy = move || {
        let text = copied_text.clone();
        spawn_local(async move {
            let is_copied = copy_text(&text).await;
            status.try_set(if is_copied { t!(share_copied) } else { t!(share_select) });
        });
    };
    let copy_button = view! {
        <Button
            label=button_label
            appearance=button_appearance
            is_focus_fallback=false
            icon=Glyph::COPY
            on_click=handle_copy
        />
    }
    .into_any();
    let select_text = |event: ev::MouseEvent| event_target::<HtmlTextAreaElement>(&event).select();
    let buttons = match render_buttons {
        Some(render_buttons) => render_buttons.run(copy_button),
        None => copy_button,
    };

    view! {
        <div class=format!("copyable {class}")>
            <label>
                <span>{label}</span>
                <textarea
                    class="field"
                    readonly
                    rows="3"
                    data-testid=test_id
                    prop:textContent=text
                    on:click=select_text
                />
            </label>
            <div class="row">
                {buttons} <span class="soft" role="status" prop:textContent=move || status.get() />
            </div>
        </div>
    }
    .into_any()
}
