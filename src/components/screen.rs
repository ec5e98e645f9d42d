//! The frame of every screen: its header, notices and dialog.

use leptos::text_prop::TextProp;
use leptos::{html, prelude::*};

use super::button::{Appearance, Button, ToolButton, format_href};
use super::dialog::Dialog;
use super::icon::{Glyph, Icon};
use super::language::LanguageButton;
use super::notices::NoticeRegion;
use super::offline::OfflineReadyNotice;
use super::storage_warning::StorageWarning;
use crate::platform::focus::focus_element;
use crate::platform::frame::set_root_attribute;
use crate::platform::full_screen::{is_full_screen_allowed, toggle_full_screen};

/// Which set of sizes the style sheet uses.
#[derive(Clone, Copy)]
pub enum Scale {
    Page,
    /// It grows to fill a projector.
    Game,
}

#[component]
pub fn Screen(
    /// It starts with `game`, which fills the window and never scrolls, or `page`, which scrolls.
    class: &'static str,
    /// The heading.
    #[prop(into)]
    title: TextProp,
    /// The title of the tab and its bookmarks. The default is `title`.
    #[prop(optional, into)]
    document_title: Option<TextProp>,
    /// Content before the heading, usually a [`BackLink`].
    #[prop(optional, into)]
    leading: ViewFnOnce,
    /// Content after the heading.
    #[prop(optional, into)]
    subtitle: ViewFnOnce,
    #[prop(optional, into)] tools: ViewFnOnce,
    /// Tools that a narrow screen moves into a menu.
    #[prop(optional, into)]
    overflow_tools: Option<ViewFnOnce>,
    /// Whether to offer full screen, where the browser allows it.
    #[prop(optional)]
    offers_full_screen: bool,
    children: Children,
) -> impl IntoView {
    set_scale(if class.starts_with("page") { Scale::Page } else { Scale::Game });
    let document_title = document_title.unwrap_or_else(|| title.clone());
    Effect::new(move || set_document_title(&document_title.get()));
    let has_full_screen = offers_full_screen && is_full_screen_allowed();
    let last_tools = match (overflow_tools, has_full_screen) {
        (None, false) => view! { <LanguageButton /> }.into_any(),
        (overflow_tools, _) => view! {
            <OverflowMenu>
                {overflow_tools.map(ViewFnOnce::run)}
                {has_full_screen.then(|| view! { <FullScreenButton /> })}
                <LanguageButton />
            </OverflowMenu>
        }
        .into_any(),
    };

    view! {
        <div class=format!("screen {class}")>
            <header>
                {leading.run()}
                <h1 tabindex="-1" prop:textContent=move || title.get().to_string() />
                <div class="beside">{subtitle.run()}</div>
                {tools.run()}
                {last_tools}
            </header>
            <main>{children()} <NoticeRegion /> <OfflineReadyNotice /></main>
            <StorageWarning />
            <Dialog />
        </div>
    }
    .into_any()
}

/// Renders the header's link back to `route`, which by default is the home screen.
#[component]
pub fn BackLink(
    #[prop(default = t!(home))] label: &'static str,
    #[prop(optional, into)] route: String,
) -> impl IntoView {
    view! {
        <a class="btn tool" href=format_href(&route) aria-label=label>
            <Icon glyph=Glyph::BACK />
        </a>
    }
    .into_any()
}

pub fn set_scale(scale: Scale) {
    // The selector `:root:has(.page)` would be evaluated again at every change to the page.
    let value = match scale {
        Scale::Page => "page",
        Scale::Game => "game",
    };
    set_root_attribute("data-screen", value);
}

#[component]
fn FullScreenButton() -> impl IntoView {
    view! { <ToolButton glyph=Glyph::FULL_SCREEN label=t!(screen_full) on_click=toggle_full_screen /> }
}

#[component]
fn OverflowMenu(children: Children) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let menu = NodeRef::<html::Div>::new();
    // Focus moves to the toggle first, so that a dialog has a visible control to return it to.
    let close_menu = move |_| {
        let toggle = menu.get_untracked().and_then(|menu| menu.previous_element_sibling());
        if let Some(toggle) = toggle.filter(|_| is_open.get_untracked()) {
            focus_element(&toggle);
            is_open.set(false);
        }
    };

    view! {
        <Button
            label=t!(screen_more)
            appearance=Appearance::Tool
            class="more-toggle"
            is_pressed=is_open
            on_click=move || is_open.update(|is_open| *is_open = !*is_open)
        >
            <Icon glyph=Glyph::MORE />
        </Button>
        <div class="more" node_ref=menu on:click:capture=close_menu>{children()}</div>
    }
    .into_any()
}

fn set_document_title(title: &str) {
    let is_app_name = title == t!(app_name);
    document().set_title(&if is_app_name { title.into() } else { t!(screen_title, title) });
}
