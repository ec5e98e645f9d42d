//! Components that wait for the word list.

use leptos::prelude::*;

use super::button::Button;
use super::layout::Alert;
use super::screen::Screen;
use crate::platform::word_list::use_word_list;

/// Renders a note while the word list is loading, and a retry button if it has failed.
#[component]
pub fn WordListStatus() -> impl IntoView {
    let word_list = use_word_list();

    view! {
        <Show when=move || word_list.has_failed()>
            <div class="stack">
                <Alert text=t!(words_failed) />
                <Button label=t!(try_again) on_click=move || word_list.retry_download() />
            </div>
        </Show>
        <Show when=move || !word_list.has_failed() && word_list.get_dictionary().is_none()>
            <p class="soft">{t!(words_loading)}</p>
        </Show>
    }
    .into_any()
}

/// Loads the word list, in place of a screen that cannot be replayed without it.
#[component]
pub fn WordListScreen(#[prop(optional, into)] on_load: Option<Callback<()>>) -> impl IntoView {
    let word_list = use_word_list();
    word_list.load_words();
    Effect::new(move || {
        if let (Some(_), Some(on_load)) = (word_list.get_dictionary(), on_load) {
            untrack(|| on_load.run(()));
        }
    });

    view! {
        <Screen class="game" title=t!(countdown)>
            <div class="stage grow"><WordListStatus /></div>
        </Screen>
    }
}
