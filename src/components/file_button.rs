use leptos::{html, prelude::*};

use super::button::Button;
use crate::platform::files::{File, list_files};

/// Renders a button that opens the file picker.
#[component]
pub fn FileButton(
    #[prop(into)] label: String,
    /// The test id of the hidden file input.
    test_id: &'static str,
    #[prop(optional)] allows_multiple: bool,
    #[prop(into)] on_select: Callback<Vec<File>>,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let handle_change = move |_| {
        let Some(input) = input.get_untracked() else { return };
        on_select.run(list_files(input.files()));
        // Otherwise selecting the same file again would not be a change.
        input.set_value("");
    };
    let open_picker = move || _ = input.get_untracked().map(|input| input.show_picker());

    view! {
        <Button label on_click=open_picker />
        <input
            type="file"
            hidden
            multiple=allows_multiple
            data-testid=test_id
            node_ref=input
            on:change=handle_change
        />
    }
    .into_any()
}
