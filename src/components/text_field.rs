use leptos::html::ElementType;
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

/// Renders a labelled single-line text input.
#[component]
pub fn TextField(
    #[prop(into)] label: String,
    #[prop(into)] placeholder: String,
    #[prop(into)] value: TextProp,
    #[prop(into)] on_input: Callback<String>,
) -> impl IntoView {
    let input = NodeRef::new();
    bind_value(input, value);

    view! {
        <label class="setting">
            <span>{label}</span>
            <input
                class="field"
                type="text"
                placeholder=placeholder
                autocomplete="off"
                spellcheck="false"
                node_ref=input
                on:input=move |event| on_input.run(event_target_value(&event))
            />
        </label>
    }
    .into_any()
}

/// Keeps the value of an `<input>` or a `<textarea>` equal to `value`.
///
/// `prop:value` also writes an unchanged value, which moves the caret and interrupts an input method.
pub fn bind_value<E>(field: NodeRef<E>, value: TextProp)
where
    E: ElementType<Output: JsCast + Clone + 'static> + 'static,
{
    Effect::new(move || {
        let (value, Some(field)) = (value.get(), field.get()) else { return };
        let field: &HtmlInputElement = field.unchecked_ref();
        if field.value() != *value {
            field.set_value(&value);
        }
    });
}
