//! The compiled form of messages, and its formatter.

pub const MESSAGE_SEPARATOR: char = '\u{1e}';
/// Separates a message's variants. The first whose conditions hold is used.
pub const VARIANT_SEPARATOR: char = '\u{1f}';
/// Ends each condition, which is an argument's index and the key that it must match.
pub const CONDITION_END: char = '\u{1d}';
/// Precedes the index of an argument to insert. An index is one digit.
pub const PLACEHOLDER: char = '\u{1c}';

#[derive(Clone, Copy, Debug)]
pub enum Argument<'a> {
    Number(i64),
    Text(&'a str),
}

/// A language's rules for numbers.
pub trait Grammar {
    fn format_number(&self, number: i64) -> String;
    /// Returns the CLDR plural category of `number`, such as `one`.
    fn select_plural(&self, number: i64) -> String;
}

/// Formats a compiled `message`. `arguments` are in the alphabetical order of their names.
pub fn format_message(message: &str, arguments: &[Argument], grammar: &dyn Grammar) -> String {
    let get_argument = |text: &str| {
        let index = usize::from(text.bytes().next()?.checked_sub(b'0')?);
        arguments.get(index).copied()
    };
    let is_satisfied = |condition: &str| match (get_argument(condition), &condition[1..]) {
        (Some(Argument::Text(text)), key) => text == key,
        (Some(Argument::Number(number)), key) => key
            .parse()
            .map_or_else(|_| grammar.select_plural(number) == key, |exact: i64| exact == number),
        (None, _) => false,
    };
    let variant = message.split(VARIANT_SEPARATOR).find_map(|variant| {
        let mut parts = variant.rsplit(CONDITION_END);
        parts.next().filter(|_| parts.all(is_satisfied))
    });
    let mut parts = variant.unwrap_or_default().split(PLACEHOLDER);
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match get_argument(part) {
            Some(Argument::Text(value)) => text += value,
            Some(Argument::Number(number)) => text += &grammar.format_number(number),
            None => {}
        }
        text += &part[1..];
    }
    text
}

/// Returns `catalog` with each message doubled and enclosed in « and ». This pseudo-locale reveals
/// text that is in no catalog, and layouts that have no space for a longer language.
pub fn double_messages(catalog: &str) -> String {
    const SEPARATORS: [char; 2] = [MESSAGE_SEPARATOR, VARIANT_SEPARATOR];
    let mut doubled = String::new();
    for variant in catalog.split_inclusive(SEPARATORS) {
        let (conditions, text) =
            variant.split_at(variant.rfind(CONDITION_END).map_or(0, |index| index + 1));
        let (text, separator) = text.split_at(text.trim_end_matches(SEPARATORS).len());
        if text.is_empty() {
            doubled += variant;
        } else {
            let copy = text.replace(PLACEHOLDER, "");
            doubled.extend([conditions, "«", text, "¦ ", &copy, "»", separator]);
        }
    }
    doubled
}
