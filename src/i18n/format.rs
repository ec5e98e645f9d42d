use on_target_engine::Colour;
use on_target_i18n::Grammar;

use super::message::normalize_spaces;
use crate::platform::intl::{BrowserGrammar, is_english};
pub use crate::platform::intl::{format_conjunction, format_date, format_disjunction};

pub fn format_number(value: impl Into<i64>) -> String {
    BrowserGrammar.format_number(value.into())
}

/// Joins whole `sentences`, omitting empty ones.
pub fn join_sentences(sentences: &[&str]) -> String {
    normalize_spaces(join_non_empty(sentences, " "))
}

/// Joins short `phrases` with middle dots, omitting empty ones.
pub fn join_with_dots(phrases: &[&str]) -> String {
    join_non_empty(phrases, " · ")
}

/// Returns an empty string in English, for `text` such as "this word game is in English".
pub fn omit_in_english(text: &str) -> &str {
    if is_english() { "" } else { text }
}

pub fn get_colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => t!(blue),
        Colour::Red => t!(red),
    }
}

/// Returns `colour` as class names and test ids spell it.
pub fn get_colour_id(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => "blue",
        Colour::Red => "red",
    }
}

fn join_non_empty(parts: &[&str], separator: &str) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}
