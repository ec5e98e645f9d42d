//! Loads the messages of the current language. They come in two downloads: the first has the files
//! that the first game uses, and the rest is fetched with the first lazy chunk that needs it.

use std::cell::RefCell;

use leptos::prelude::*;
use on_target_formats::link::Language;
use on_target_i18n::{MESSAGE_SEPARATOR, double_messages};

use crate::platform::loader::{AssetError, fetch_text};
use crate::platform::{intl, location};

thread_local! {
    /// The text of each message that is loaded, by index. It is global because `t!`
    /// formats messages outside any reactive owner.
    static MESSAGES: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy, Default)]
pub struct Catalog {
    language: RwSignal<Language>,
    /// The language of the latest request, which a slower earlier download must not replace.
    requested_language: StoredValue<Language>,
    is_complete: StoredValue<bool>,
    /// By path. Views borrow messages for `'static`, so each download is leaked, once.
    downloads: StoredValue<Vec<(String, &'static str)>>,
}

pub fn use_catalog() -> Catalog {
    expect_context()
}

/// Returns the compiled text of the message at `index`, or `None` if it is not loaded.
pub(super) fn get_message(index: usize) -> Option<&'static str> {
    MESSAGES.with_borrow(|messages| messages.get(index).copied())
}

impl Catalog {
    /// Returns the current language, and tracks it.
    pub fn get_language(self) -> Language {
        self.language.get()
    }

    /// Returns whether every message is loaded.
    pub fn is_complete(self) -> bool {
        self.is_complete.get_value()
    }

    pub fn get_language_untracked(self) -> Language {
        self.language.get_untracked()
    }

    /// # Errors
    ///
    /// The download failed, and the current language is unchanged.
    pub async fn set_language(self, language: Language) -> Result<(), AssetError> {
        self.requested_language.set_value(language);
        let is_changed = self.get_language_untracked() != language;
        if !is_changed && MESSAGES.with_borrow(|messages| !messages.is_empty()) {
            return Ok(());
        }
        let first = self.download(language, "first").await?;
        let needs_rest = self.is_complete.get_value();
        let rest = if needs_rest { Some(self.download(language, "rest").await?) } else { None };
        if self.requested_language.get_value() == language {
            MESSAGES.set(first.split(MESSAGE_SEPARATOR).collect());
            rest.into_iter().for_each(append_messages);
            intl::set_locale_for_language(language);
            if self.get_language_untracked() != language {
                self.language.set(language);
            }
        }
        Ok(())
    }

    /// Loads the messages that are not in the first download.
    pub async fn load_remaining_messages(self) -> Result<(), AssetError> {
        while !self.is_complete.get_value() {
            let language = self.get_language_untracked();
            let rest = self.download(language, "rest").await?;
            if self.get_language_untracked() == language && !self.is_complete() {
                append_messages(rest);
                self.is_complete.set_value(true);
            }
        }
        Ok(())
    }

    async fn download(self, language: Language, part: &str) -> Result<&'static str, AssetError> {
        let path = format!("languages/{}-{part}", language.code);
        let find_cached = || {
            let downloads = self.downloads.read_value();
            downloads.iter().find(|(cached_path, _)| *cached_path == path).map(|(_, text)| *text)
        };
        if let Some(text) = find_cached() {
            return Ok(text);
        }
        let text = fetch_text(&path).await?;
        let text = if location::get_query() == "doubled" { double_messages(&text) } else { text };
        let text = find_cached().unwrap_or_else(|| text.leak());
        self.downloads.write_value().push((path, text));
        Ok(text)
    }
}

fn append_messages(download: &'static str) {
    MESSAGES.with_borrow_mut(|messages| messages.extend(download.split(MESSAGE_SEPARATOR)));
}
