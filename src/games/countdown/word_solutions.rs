//! The best words of a rack, with their definitions.

use leptos::{prelude::*, task::spawn_local};
use on_target_engine::letters::{self, Rack, Word};

use crate::components::button::Button;
use crate::components::control_flow::Keyed;
use crate::components::dialog::use_dialog;
use crate::components::layout::Alert;
use crate::components::word_list::WordListStatus;
use crate::i18n::join_with_dots;
use crate::platform::events::set_timeout;
use crate::platform::loader::{fetch_text, is_single_file};
use crate::platform::word_list::use_word_list;

const BEST_WORD_COUNT: usize = 4;
/// The words are painted first, and a word that further typing replaces is never looked up.
const LOOKUP_DELAY_MS: u32 = 100;

/// As [`BestWords`], for a `rack` from a text field. It adds a note if that field is masked.
#[component]
pub fn TypedRackSolutions(rack: Rack) -> impl IntoView {
    let word_list = use_word_list();
    let typed_order = rack.rude_order().map(String::from);
    let is_masked = move || typed_order.as_deref().is_some_and(|it| word_list.must_mask_word(it));

    view! {
        <Show when=is_masked><p class="soft">{t!(countdown_masked)}</p></Show>
        <BestWords rack />
    }
    .into_any()
}

/// Renders the best words of `rack`, once the word list has loaded.
#[component]
pub fn BestWords(rack: Rack) -> impl IntoView {
    let (word_list, dialog) = (use_word_list(), use_dialog());
    let render_words = move |_| {
        let Some(dictionary) = word_list.get_dictionary() else {
            return view! { <WordListStatus /> }.into_any();
        };
        let words = dictionary.best_words(&rack, BEST_WORD_COUNT);
        if words.is_empty() {
            return view! { <p>{t!(countdown_no_word)}</p> }.into_any();
        }
        let rack = rack.clone();
        let show_all_words = move || {
            let words = dictionary.all_words(&rack);
            let render_body = move || view! { <WordsByLength words=words.clone() /> };
            dialog.open_dialog(t!(countdown_all_words), render_body);
        };
        view! {
            <h2>{t!(countdown_best_words)}</h2>
            <WordDefinitions words />
            <Button label=t!(countdown_all_words) on_click=show_all_words />
        }
        .into_any()
    };

    view! { <Keyed value=move || word_list.get_dictionary().is_some() children=render_words /> }
}

/// Renders `words` with their definitions. If any fails to download, one button retries them all.
#[component]
pub fn WordDefinitions(words: Vec<Word>) -> impl IntoView {
    let (retry_trigger, has_failed) = (Trigger::new(), RwSignal::new(false));
    let retry = move || {
        has_failed.set(false);
        retry_trigger.notify();
    };
    let render_word = |word| view! { <WordDefinition word retry_trigger has_failed /> };

    view! {
        {words.into_iter().map(render_word).collect_view()}
        <Show when=move || has_failed.get()>
            <div class="stack">
                <Alert text=t!(countdown_no_meaning) />
                <Button label=t!(try_again) on_click=retry />
            </div>
        </Show>
        {(!is_single_file())
            .then(|| view! { <p class="soft" prop:textContent=t!(countdown_model_written) /> })}
    }
    .into_any()
}

#[component]
fn WordDefinition(word: Word, retry_trigger: Trigger, has_failed: RwSignal<bool>) -> impl IntoView {
    let definition = RwSignal::new(String::new());
    let fetch_definition = move || async move {
        let file = fetch_text(&letters::meaning_file(word.text())).await.ok();
        // The single file has no definitions.
        if file.is_none() && !is_single_file() {
            has_failed.try_set(true);
        }
        if let Some(meaning) = file.and_then(|file| letters::meaning(&file, word.text())) {
            definition.try_set(meaning.shown_for(word.text()));
        }
    };
    Effect::new(move |previous_run: Option<()>| {
        retry_trigger.track();
        let delay_ms = if previous_run.is_none() { LOOKUP_DELAY_MS } else { 0 };
        set_timeout(delay_ms, move || spawn_local(fetch_definition()));
    });
    let rarity = if word.is_common() { "" } else { t!(countdown_rare) };
    let note = join_with_dots(&[rarity, &word.length().to_string()]);
    let text = word.text().to_ascii_uppercase();

    view! {
        <div class="work">
            <div class="row spread">
                <div translate="no" lang="en">
                    <span class="bold" data-testid="word" prop:textContent=text />
                </div>
                <span class="soft" prop:textContent=note />
            </div>
            <p class="soft" lang="en" prop:textContent=move || definition.get() />
        </div>
    }
    .into_any()
}

/// Renders `words`, which are sorted by length, in one group for each length.
#[component]
fn WordsByLength(words: Vec<Word>) -> impl IntoView {
    let render_group = |group: &[Word]| {
        let join_words = |is_common| {
            let words = group.iter().filter(|word| word.is_common() == is_common);
            words.map(Word::text).collect::<Vec<_>>().join(", ")
        };
        let rare_words = Some(join_words(false))
            .filter(|words| !words.is_empty())
            .map(|words| view! { <p class="soft">{t!(countdown_rare_words, words)}</p> });
        view! {
            <div class="work">
                <p class="bold">{t!(countdown_length, length = group[0].length())}</p>
                <div translate="no" lang="en"><p prop:textContent=join_words(true) /></div>
                <div translate="no">{rare_words}</div>
            </div>
        }
    };

    let groups = words.chunk_by(|left, right| left.length() == right.length());
    groups.map(render_group).collect_view().into_any()
}
