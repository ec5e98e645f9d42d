use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::normalize::{decode_percent, normalize_setting_name};

/// Commas stay readable. Full stops do not, since editors take a last one for punctuation.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b',');

/// Names and values in order, as in `hints=off&clock=20`. An empty value counts as absent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Self {
        let parse_pair = |part: &str| {
            let (name, value) = part.split_once('=')?;
            (!value.is_empty())
                .then(|| (normalize_setting_name(&decode_component(name)), decode_component(value)))
        };
        Self(text.split('&').filter_map(parse_pair).collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn get_all(&self, name: &str) -> Vec<&str> {
        self.0.iter().filter(|(key, _)| key == name).map(|(_, value)| value.as_str()).collect()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    pub fn push(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.0.push((name.to_owned(), value.to_owned()));
        }
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.remove(name);
        self.push(name, value);
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(key, _)| key != name);
    }

    pub fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, value)| self.set(name, value));
    }

    /// Whether the two are equal, ignoring order.
    pub fn has_same_settings(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|pair| other.0.contains(pair))
    }

    /// `path?query`, or `path` alone.
    pub fn format_route(&self, path: &str) -> String {
        if self.0.is_empty() { path.to_owned() } else { format!("{path}?{self}") }
    }
}

impl fmt::Display for Query {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (index, (name, value)) in self.0.iter().enumerate() {
            let (name, value) =
                (utf8_percent_encode(name, ESCAPED), utf8_percent_encode(value, ESCAPED));
            write!(formatter, "{}{name}={value}", if index == 0 { "" } else { "&" })?;
        }
        Ok(())
    }
}

fn decode_component(text: &str) -> String {
    decode_percent(&text.replace('+', " "))
}
