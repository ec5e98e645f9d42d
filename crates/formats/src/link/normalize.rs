//! Reverses what editors, word processors and platforms do to a link.

use on_target_engine::typed::plain;
use percent_encoding::percent_decode_str;

/// How many times a link may have been percent-encoded.
const MAX_ENCODING_LAYERS: usize = 4;

/// Characters that are trimmed from both ends of a path or a value.
const SURROUNDING_CHARS: &str = " \n/\"'“”";
/// Sentence punctuation, which is also trimmed from the end.
const TRAILING_CHARS: &str = ".,;)]>";

const ACTIVITY_SETTINGS: [&str; 7] =
    ["round", "title", "marks", "speak", "text", "creature", "lang"];

/// Returns the path in lower case, and the text of the query.
pub(super) fn normalize_link(text: &str) -> (String, String) {
    let mut text = decode_entities(text);
    // Nothing before the first equals character needs escaping, so any escape there is an editor's.
    for _ in 0..MAX_ENCODING_LAYERS {
        let (head, tail) = text.split_at(text.find('=').unwrap_or(text.len()));
        text = decode_percent(head) + tail;
    }
    let text = decode_entities(&restore_ampersands(&text));
    let (path, query) = text.split_once(['?', '&']).unwrap_or((&text, ""));
    let path = plain(path).to_ascii_lowercase();
    let path = path.trim_matches(|c| {
        SURROUNDING_CHARS.contains(c) || TRAILING_CHARS.contains(c) || "#!+".contains(c)
    });
    // A round may be a whole address.
    let path = path.rsplit('#').next().unwrap_or_default().trim_start_matches('/');
    (path.to_owned(), escape_round_settings(query))
}

/// In lower case, without the `amp;` or the like that an HTML editor leaves in front.
pub(super) fn normalize_setting_name(name: &str) -> String {
    hyphenate_words(plain(name).to_ascii_lowercase().rsplit(';').next().unwrap_or_default())
}

/// In lower case, without what was added around it. `None` if it has too many encoding layers.
pub(super) fn normalize_value(value: &str) -> Option<String> {
    let mut value = value.to_owned();
    for _ in 0..=MAX_ENCODING_LAYERS {
        let text = plain(&decode_percent(&value)).to_ascii_lowercase();
        let trimmed = text.trim_start_matches(|c| SURROUNDING_CHARS.contains(c));
        let trimmed = trimmed
            .trim_end_matches(|c| SURROUNDING_CHARS.contains(c) || TRAILING_CHARS.contains(c));
        if trimmed == value {
            return Some(value);
        }
        value = trimmed.to_owned();
    }
    None
}

/// With one hyphen between words, however they were spaced.
pub(super) fn hyphenate_words(text: &str) -> String {
    let words = text.split(|c| " \n-/?".contains(c)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

pub(super) fn decode_percent(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// An escaped ampersand that a bare `name=` follows was never part of a value.
fn restore_ampersands(text: &str) -> String {
    replace_parts(text, "%26", &mut |part| {
        let starts_setting = part.split_once('=').is_some_and(|pair| !pair.0.contains(['?', '&']));
        format!("{}{part}", if starts_setting { "&" } else { "%26" })
    })
}

fn decode_entities(text: &str) -> String {
    replace_parts(text, "&", &mut |part| {
        let (character, rest) =
            parse_entity(part.trim_start_matches("amp;")).unwrap_or(('&', part));
        format!("{character}{rest}")
    })
}

/// The character that HTML writes as `&` and the start of `text`, and the rest of `text`.
fn parse_entity(text: &str) -> Option<(char, &str)> {
    let (name, rest) = text.split_once(';')?;
    let character = match name {
        "ndash" | "mdash" | "minus" | "hyphen" => '-',
        "nbsp" => ' ',
        "quot" => '"',
        _ => {
            let number = name.strip_prefix('#')?;
            let (digits, base) = number.strip_prefix(['x', 'X']).map_or((number, 10), |n| (n, 16));
            char::from_u32(u32::from_str_radix(digits, base).ok()?)?
        }
    };
    Some((character, rest))
}

/// A round that is not percent-encoded owns the settings after it, up to the activity's next one.
fn escape_round_settings(query: &str) -> String {
    let mut in_round = false;
    replace_parts(&format!("&{query}"), "&", &mut |part| {
        let (name, value) = part.split_once('=').unwrap_or_default();
        let name = normalize_setting_name(&decode_percent(name));
        if in_round && !ACTIVITY_SETTINGS.contains(&&*name) {
            // Escaped again, or a setting inside a platform's own value would become the round's.
            let part = if value.is_empty() { part.into() } else { part.replace('%', "%25") };
            return format!("%26{part}");
        }
        let is_bare =
            || normalize_value(value).is_some_and(|text| !text.is_empty() && !text.contains('='));
        in_round = name == "round" && (value.contains(['?', '=']) || is_bare());
        // Some platforms add their own query after a second question mark.
        let has_query = !in_round && value.split_once('?').is_some_and(|pair| pair.1.contains('='));
        format!("&{}", if has_query { part.replace('?', "&") } else { part.into() })
    })
}

/// Replaces each `separator`, together with the part that follows it.
fn replace_parts(
    text: &str,
    separator: &str,
    replace_part: &mut dyn FnMut(&str) -> String,
) -> String {
    let mut parts = text.split(separator);
    let mut text = parts.next().unwrap_or_default().to_owned();
    parts.for_each(|part| text += &replace_part(part));
    text
}
