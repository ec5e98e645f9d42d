//! The modal dialog for settings, help and sharing. At most one is open.

use leptos::{ev, html, prelude::*};

use super::button::ToolButton;
use super::icon::Glyph;

#[derive(Clone)]
struct DialogContent {
    title: &'static str,
    body: ViewFn,
}

#[derive(Clone, Copy, Default)]
pub struct DialogHandle(RwSignal<Option<DialogContent>>);

pub fn use_dialog() -> DialogHandle {
    expect_context()
}

impl DialogHandle {
    /// `body` is mounted inside the current `Screen`, and has that screen's context.
    pub fn open_dialog(self, title: &'static str, body: impl Into<ViewFn>) {
        self.0.set(Some(DialogContent { title, body: body.into() }));
    }

    pub fn close_dialog(self) {
        self.0.set(None);
    }

    pub fn is_open(self) -> bool {
        self.0.read().is_some()
    }
}

/// Renders the open dialog. Each screen has its own, so that a dialog never outlives its screen.
#[component]
pub fn Dialog() -> impl IntoView {
    let dialog = use_dialog();
    let element = NodeRef::<html::Dialog>::new();
    on_cleanup(move || {
        if untrack(|| dialog.is_open()) {
            dialog.close_dialog();
        }
    });
    Effect::new(move || match element.get() {
        Some(element) if dialog.is_open() => _ = element.show_modal(),
        Some(element) => element.close(),
        None => {}
    });
    let handle_cancel = move |_: ev::Event| dialog.close_dialog();
    let get_title = move || dialog.0.read().as_ref().map_or("", |content| content.title);
    // The inner closure mounts each body anew, where Leptos would patch the previous one.
    let render_body = move || dialog.0.get().map(|content| move || untrack(|| content.body.run()));

    view! {
        <dialog node_ref=element aria-labelledby="sheet-title" on:cancel=handle_cancel>
            <div class="sheet-top">
                <h2 id="sheet-title" prop:textContent=get_title />
                <ToolButton
                    glyph=Glyph::CLOSE
                    label=t!(sheet_close)
                    on_click=move || dialog.close_dialog()
                />
            </div>
            <div class="sheet-body">{render_body}</div>
        </dialog>
    }
    .into_any()
}

/// Renders a tool button that opens `children` in the dialog.
#[component]
pub fn DialogButton(
    glyph: Glyph,
    label: &'static str,
    /// The dialog's heading. The default is `label`.
    #[prop(optional)]
    title: Option<&'static str>,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = use_dialog();
    let open_dialog = move || {
        let children = children.clone();
        dialog.open_dialog(title.unwrap_or(label), move || children());
    };

    view! { <ToolButton glyph label on_click=open_dialog /> }
}
