//! Selects the language, and renders the screen again when it changes.

use leptos::{prelude::*, task::spawn_local};
use on_target_formats::link::Language;
use on_target_session::{Arrival, preferences};

use super::announcer::{Announcer, use_announcer};
use super::button::{Appearance, Button, ToolButton};
use super::control_flow::Keyed;
use super::dialog::{DialogHandle, use_dialog};
use super::icon::Glyph;
use super::layout::ErrorMessage;
use super::notices::use_notices;
use crate::i18n::catalog::{Catalog, use_catalog};
use crate::platform::device::{BrowserDevice, use_device};
use crate::platform::intl::list_browser_languages;
use crate::platform::location::get_route;
use crate::platform::navigation::{Navigator, use_navigator};
use crate::platform::storage::{get_tab_value, set_tab_value};

const SELECTION_KEY: &str = "language";

#[derive(Clone, Copy)]
pub struct LanguageSelector {
    /// The user's selection in this tab. It lasts as long as the tab's history, if storage allows.
    selection: StoredValue<Option<Language>>,
    /// Whether a [`RemountOnLanguageChange`] is mounted.
    screen_handles_change: StoredValue<bool>,
    catalog: Catalog,
    device: BrowserDevice,
    navigator: Navigator,
    dialog: DialogHandle,
    announcer: Announcer,
}

pub fn use_language_selector() -> LanguageSelector {
    expect_context()
}

impl LanguageSelector {
    pub fn new() -> Self {
        let selection = get_tab_value(SELECTION_KEY).and_then(|code| Language::from_tag(&code));
        Self {
            selection: StoredValue::new(selection),
            screen_handles_change: StoredValue::new(false),
            catalog: use_catalog(),
            device: use_device(),
            navigator: use_navigator(),
            dialog: use_dialog(),
            announcer: use_announcer(),
        }
    }

    /// Returns the language for the current route. `exported` applies if the route names none.
    pub fn resolve_language(self, exported: Option<Language>, arrival: Arrival) -> Language {
        // Back leads to routes from before the user's selection, and must not undo it.
        let linked = Language::from_link(&get_route()).or(exported);
        if arrival == Arrival::Navigated && linked.is_some() && linked != self.selection.get_value()
        {
            self.set_selection(None);
        }
        let linked = linked.map(|linked| self.selection.get_value().unwrap_or(linked));
        self.navigator.set_link_language(linked);
        preferences::resolve_language(linked, &list_browser_languages(), &self.device)
    }

    /// Loads the current route's language for a screen that is being mounted. A later change of
    /// language remounts that screen as a reload would.
    pub fn apply_route_language(self, arrival: Arrival) {
        let notices = use_notices();
        // Platforms may append their own `lang`, so an unknown one does not stop a game.
        match Language::is_invalid_in_link(&get_route()) {
            true => notices.show_notice(message!(language_unknown)),
            false => notices.hide_notice(message!(language_unknown)),
        }
        let language = self.resolve_language(None, arrival);
        let rendered_language = self.catalog.get_language_untracked();
        spawn_local(async move {
            if self.catalog.set_language(language).await.is_err() {
                notices.show_notice(message!(language_failed));
            }
        });
        Effect::new(move || {
            let has_changed = self.catalog.get_language() != rendered_language;
            if has_changed && !self.screen_handles_change.get_value() {
                self.navigator.remount_screen();
            }
        });
    }

    async fn select_language(self, language: Language, error_message: RwSignal<String>) {
        if self.catalog.set_language(language).await.is_err() {
            error_message.try_set(t!(language_failed).into());
            return;
        }
        // Another language may have been selected during the download.
        if self.catalog.get_language_untracked() == language {
            self.set_selection(Some(language));
            preferences::save_language(language, &self.device);
            // A reload uses the link's language, if it has one.
            self.navigator
                .set_link_language(self.navigator.get_link_language().and(Some(language)));
            self.dialog.close_dialog();
            self.announcer.announce(language.name);
        }
    }

    fn set_selection(self, language: Option<Language>) {
        self.selection.set_value(language);
        set_tab_value(SELECTION_KEY, language.map(|language| language.code));
    }
}

/// Remounts only `children` when the language changes, for a screen whose state a reload would
/// lose. That state must be created outside it.
#[component]
pub fn RemountOnLanguageChange(children: ChildrenFn) -> impl IntoView {
    let LanguageSelector { screen_handles_change, catalog, .. } = use_language_selector();
    screen_handles_change.set_value(true);
    on_cleanup(move || screen_handles_change.set_value(false));

    view! { <Keyed value=move || catalog.get_language() children=move |_| children() /> }
}

#[component]
pub fn LanguageButton() -> impl IntoView {
    let LanguageSelector { catalog, dialog, .. } = use_language_selector();

    view! {
        <ToolButton
            glyph=Glyph::GLOBE
            label=t!(language_button, name = catalog.get_language_untracked().name)
            test_id="language"
            on_click=move || dialog.open_dialog(t!(language), LanguageOptions)
        />
    }
}

#[component]
fn LanguageOptions() -> impl IntoView {
    let selector = use_language_selector();
    let error_message = RwSignal::new(String::new());
    let render_option = move |language: Language| {
        view! {
            <div lang=language.locale translate="no">
                <Button
                    label=language.name
                    appearance=Appearance::Option
                    test_id=format!("language-{}", language.code)
                    is_pressed=move || selector.catalog.get_language() == language
                    on_click=move || spawn_local(selector.select_language(language, error_message))
                />
            </div>
        }
    };

    view! {
        <div class="languages">{Language::ALL.into_iter().map(render_option).collect_view()}</div>
        <ErrorMessage message=error_message />
        <p class="soft">{t!(language_model_made)}</p>
        <p class="soft">{t!(language_correct)}</p>
    }
    .into_any()
}
