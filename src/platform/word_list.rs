//! The word list, which is downloaded only when a screen needs it.

use leptos::{prelude::*, task::spawn_local};
use on_target_engine::letters::{Dictionary, WORDS_FILE, is_blocked};

use super::loader::fetch_text;

#[derive(Clone, Copy, Default)]
pub struct WordList(RwSignal<LoadState>);

#[derive(Clone, Copy, Default)]
enum LoadState {
    #[default]
    NotRequested,
    Loading,
    Failed,
    Loaded(&'static Dictionary),
}

pub fn use_word_list() -> WordList {
    expect_context()
}

impl WordList {
    /// Starts the download. It does nothing after a failure, so a view may call it repeatedly.
    pub fn load_words(self) {
        if !matches!(self.0.get_untracked(), LoadState::NotRequested) {
            return;
        }
        self.0.set(LoadState::Loading);
        spawn_local(async move {
            let text = fetch_text(WORDS_FILE).await.ok();
            self.0.set(match text.and_then(|text| Dictionary::read(&text).ok()) {
                Some(dictionary) => LoadState::Loaded(Box::leak(Box::new(dictionary))),
                None => LoadState::Failed,
            });
        });
    }

    pub fn retry_download(self) {
        self.clear_failure();
        self.load_words();
    }

    /// Lets the next call of [`Self::load_words`] try again.
    pub fn clear_failure(self) {
        if matches!(self.0.get_untracked(), LoadState::Failed) {
            self.0.set(LoadState::NotRequested);
        }
    }

    /// Returns the dictionary once it has loaded, and tracks that.
    pub fn get_dictionary(self) -> Option<&'static Dictionary> {
        self.0.track();
        self.get_dictionary_untracked()
    }

    pub fn get_dictionary_untracked(self) -> Option<&'static Dictionary> {
        match self.0.get_untracked() {
            LoadState::Loaded(dictionary) => Some(dictionary),
            LoadState::NotRequested | LoadState::Loading | LoadState::Failed => None,
        }
    }

    pub fn has_failed(self) -> bool {
        matches!(self.0.get(), LoadState::Failed)
    }

    /// Returns whether `word`, which may be incomplete, must be masked on screen.
    pub fn must_mask_word(self, word: &str) -> bool {
        self.get_dictionary().map_or_else(|| is_blocked(word), |dictionary| dictionary.hides(word))
    }
}

/// As [`WordList::must_mask_word`] for other `text`, in which digits alone are a number.
pub fn must_mask_text(text: &str) -> bool {
    text.chars().filter(char::is_ascii_alphabetic).count() >= 3 && is_blocked(text)
}
