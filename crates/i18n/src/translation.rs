//! Validates a translation against the English, so that it cannot change the mathematics unnoticed.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::compile::{CompileError, Message, compile_with_originals};
use crate::format::{CONDITION_END, PLACEHOLDER, VARIANT_SEPARATOR};

const PLURALS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// A language may write as a numeral what English spells out, up to this.
const MAX_SPELT_NUMBER: u64 = 30;

static PLACEHOLDERS: LazyLock<Regex> =
    LazyLock::new(|| compile_regex(&format!(r"{PLACEHOLDER}\d")));
static NUMERALS: LazyLock<Regex> =
    LazyLock::new(|| compile_regex(r"\d{1,3}(?:[,. \u{a0}\u{202f}]\d{3}\b)+|\d+"));
static SUMS: LazyLock<Regex> = LazyLock::new(|| compile_regex(r"\d+\)*(?: [+−×÷=] \(*\d+\)*)+"));

#[derive(Debug, thiserror::Error)]
pub enum TranslationError {
    #[error(transparent)]
    Compile(#[from] CompileError),
    /// It has a line for each message that differs from the English.
    #[error("{}", .0.join("\n"))]
    Mismatches(Vec<String>),
}

/// Returns the messages of `source` in the order of `english`.
pub fn compile_translation(
    source: &str,
    english: &[Message],
) -> Result<Vec<Message>, TranslationError> {
    let mut remaining = compile_with_originals(source, english)?;
    let (mut messages, mut mismatches) = (Vec::new(), Vec::new());
    for original in english {
        match remaining.iter().position(|message| message.id == original.id) {
            Some(index) => {
                let message = remaining.remove(index);
                mismatches.extend(
                    find_mismatch(original, &message)
                        .map(|reason| format!("{}: {reason}", message.id)),
                );
                messages.push(message);
            }
            None => mismatches.push(format!("{} is missing", original.id)),
        }
    }
    mismatches
        .extend(remaining.iter().map(|message| format!("{} is not in the English", message.id)));
    if mismatches.is_empty() { Ok(messages) } else { Err(TranslationError::Mismatches(mismatches)) }
}

fn find_mismatch(original: &Message, translated: &Message) -> Option<String> {
    let (expected, actual) = (Invariants::new(original), Invariants::new(translated));
    let get_name = |text: &str| &original.arguments[usize::from(text.as_bytes()[0] - b'0')];
    if let Some(index) = expected.shown.difference(&actual.shown).next() {
        return Some(format!("${} is never shown", get_name(index)));
    }
    if let Some(choice) = expected.choices.symmetric_difference(&actual.choices).next() {
        let (name, key) = (get_name(choice), &choice[1..]);
        return Some(format!("only one of the two has [{key}] for ${name}, other than as default"));
    }
    if let Some(numeral) = expected.numerals.difference(&actual.numerals).next() {
        return Some(format!("{numeral} is left out"));
    }
    if let Some(numeral) =
        actual.numerals.difference(&expected.numerals).find(|&&n| n > MAX_SPELT_NUMBER)
    {
        return Some(format!("{numeral} is not in the English"));
    }
    let mut sums = SUMS.find_iter(&expected.text).map(|sum| sum.as_str());
    sums.find(|sum| !actual.text.contains(sum)).map(|sum| format!("“{sum}” is changed"))
}

/// What must be equal in every language.
struct Invariants<'a> {
    /// The index of each argument that is shown.
    shown: BTreeSet<&'a str>,
    /// Conditions on a word such as `yes`. Those on numbers are each language's own.
    choices: BTreeSet<&'a str>,
    numerals: BTreeSet<u64>,
    text: String,
}

impl<'a> Invariants<'a> {
    fn new(message: &'a Message) -> Self {
        let (mut text, mut choices) = (String::new(), BTreeSet::new());
        for alternative in message.compiled.split(VARIANT_SEPARATOR) {
            let mut parts = alternative.rsplit(CONDITION_END);
            text.extend([&PLACEHOLDERS.replace_all(parts.next().unwrap_or_default(), "_"), "\n"]);
            choices.extend(parts.filter(|condition| {
                !PLURALS.contains(&&condition[1..]) && condition[1..].parse::<i64>().is_err()
            }));
        }
        let value = |numeral: &str| numeral.replace(|c: char| !c.is_ascii_digit(), "").parse().ok();
        Self {
            shown: PLACEHOLDERS
                .find_iter(&message.compiled)
                .map(|index| &index.as_str()[1..])
                .collect(),
            choices,
            numerals: NUMERALS.find_iter(&text).filter_map(|it| value(it.as_str())).collect(),
            text: text.replace('\u{a0}', " "),
        }
    }
}

fn compile_regex(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are fixed")
}
