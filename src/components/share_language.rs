//! The language that a shared link or an export opens in.

use leptos::prelude::*;
use on_target_formats::link::Language;

use crate::i18n::catalog::{Catalog, use_catalog};
use crate::platform::navigation::{Navigator, use_navigator};

/// The value of the option that leaves the language to each device.
const DEVICE_LANGUAGE_VALUE: &str = "own";

#[derive(Clone, Copy)]
pub struct ShareLanguage {
    /// It is `None` until the user selects an option.
    selection: RwSignal<Option<Option<Language>>>,
    catalog: Catalog,
    navigator: Navigator,
}

pub fn use_share_language() -> ShareLanguage {
    expect_context()
}

impl ShareLanguage {
    pub fn new() -> Self {
        Self { selection: RwSignal::new(None), catalog: use_catalog(), navigator: use_navigator() }
    }

    /// `None` leaves the language to each device. That is the default in English, unless the link
    /// requested English.
    pub fn get_language(self) -> Option<Language> {
        let current = Some(self.catalog.get_language_untracked());
        let default = current.filter(|&language| language != Language::ENGLISH);
        self.selection.get().unwrap_or(self.navigator.get_link_language().or(default))
    }

    pub fn add_to_route(self, route: &str) -> String {
        Language::set_in_route(self.get_language(), route)
    }
}

#[component]
pub fn ShareLanguageSelect() -> impl IntoView {
    let share_language = use_share_language();
    let get_value =
        |language: Option<Language>| language.map_or(DEVICE_LANGUAGE_VALUE, |it| it.code);
    let render_option = move |language: Option<Language>| {
        view! {
            <option
                value=get_value(language)
                lang=language.map(|language| language.locale)
                selected=move || share_language.get_language() == language
            >
                {language.map_or(t!(language_own), |language| language.name)}
            </option>
        }
    };
    let handle_change = move |event| {
        share_language.selection.set(Some(Language::from_tag(&event_target_value(&event))));
    };

    // After the user has changed a `<select>`, only its value can change it, not `selected`.
    view! {
        <label class="setting">
            <span>{t!(language_opens_in)}</span>
            <select
                class="field"
                data-testid="share-language"
                prop:value=move || get_value(share_language.get_language())
                on:change=handle_change
            >
                {[None].into_iter().chain(Language::ALL.map(Some)).map(render_option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}
