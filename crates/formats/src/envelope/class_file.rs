//! A class as a file: its name, then its submissions. Only the header distinguishes it from any
//! other text that contains envelopes.

use super::encoding::Envelope;
use crate::link::Query;
use crate::name::normalize_name;

const NAME_FIELD: &str = "on-target-class";

pub fn format_class_file<'a>(name: &str, envelopes: impl Iterator<Item = &'a Envelope>) -> String {
    let mut header = Query::default();
    header.push(NAME_FIELD, name);
    let header = if name.is_empty() { format!("{NAME_FIELD}=") } else { header.to_string() };
    envelopes.fold(format!("{header}\r\n"), |file, envelope| file + envelope.as_str() + "\r\n")
}

/// `None` unless `text` is a class file. The name may be empty.
pub fn parse_class_name(text: &str) -> Option<String> {
    let header =
        text.trim_start_matches(['\u{feff}', ' ', '\r', '\n']).split(['\r', '\n']).next()?;
    let header = Query::parse(header.starts_with(NAME_FIELD).then_some(header)?);
    Some(header.get(NAME_FIELD).and_then(|name| normalize_name(name).ok()).unwrap_or_default())
}
