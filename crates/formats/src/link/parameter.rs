//! Parsing and formatting one setting of a query.

use on_target_engine::typed::whole_number;

use super::error::{LinkError, Problem};
use super::normalize::{hyphenate_words, normalize_value};
use super::query::Query;

/// In characters.
const MAX_TEXT_LENGTH: usize = 100;
/// In characters.
pub const MAX_TITLE_LENGTH: usize = 100;

/// The keywords that a setting accepts and their values, with the default first.
pub(crate) type Keywords<T> = [(&'static str, T)];

impl Query {
    /// A setting's value in lower case, without what editors and platforms add around it.
    pub(crate) fn parse_text(&self, name: &'static str) -> Result<Option<String>, LinkError> {
        let mut first = None;
        for value in self.get_all(name) {
            let value =
                normalize_value(value).ok_or_else(|| LinkError::new(name, Problem::OverEscaped))?;
            if !value.is_empty() && *first.get_or_insert_with(|| value.clone()) != value {
                return Err(LinkError::new(name, Problem::GivenTwice));
            }
        }
        Ok(first)
    }

    /// Free text of at most [`MAX_TEXT_LENGTH`] characters.
    pub(crate) fn parse_short_text(&self, name: &'static str) -> Result<Option<String>, LinkError> {
        match self.parse_text(name)? {
            Some(text) if text.chars().nth(MAX_TEXT_LENGTH).is_some() => {
                Err(LinkError::new(name, Problem::TooLong(MAX_TEXT_LENGTH)))
            }
            text => Ok(text),
        }
    }

    /// The `title` setting, in its original case. The caller checks [`MAX_TITLE_LENGTH`].
    pub(crate) fn get_title(&self) -> String {
        self.get("title").unwrap_or_default().replace(char::is_control, " ").trim().to_owned()
    }

    pub(crate) fn parse_number(
        &self,
        name: &'static str,
        min: i64,
        max: i64,
    ) -> Result<Option<i64>, LinkError> {
        let Some(text) = self.parse_text(name)? else { return Ok(None) };
        let number = whole_number(&text).ok().filter(|number| (min..=max).contains(number));
        number.map(Some).ok_or_else(|| LinkError::new(name, Problem::NotBetween(min, max)))
    }

    pub(crate) fn parse_optional_keyword<T: Copy>(
        &self,
        name: &'static str,
        keywords: &Keywords<T>,
    ) -> Result<Option<T>, LinkError> {
        let names: Vec<&'static str> = keywords.iter().map(|(keyword, _)| *keyword).collect();
        Ok(self.parse_keyword_index(name, &names)?.map(|index| keywords[index].1))
    }

    pub(crate) fn parse_keyword<T: Copy>(
        &self,
        name: &'static str,
        keywords: &Keywords<T>,
    ) -> Result<T, LinkError> {
        Ok(self.parse_optional_keyword(name, keywords)?.unwrap_or(keywords[0].1))
    }

    pub(crate) fn parse_keyword_index(
        &self,
        name: &'static str,
        keywords: &[&'static str],
    ) -> Result<Option<usize>, LinkError> {
        let Some(text) = self.parse_text(name)? else { return Ok(None) };
        let text =
            if text.starts_with('-') { text } else { hyphenate_words(&text.replace('_', "-")) };
        let create_error = || LinkError::new(name, Problem::NotAmong(keywords.to_vec()));
        keywords.iter().position(|keyword| *keyword == text).map(Some).ok_or_else(create_error)
    }

    /// Appends a setting, unless `value` is its default.
    pub(crate) fn push_keyword<T: PartialEq>(
        &mut self,
        name: &str,
        keywords: &Keywords<T>,
        value: T,
    ) {
        self.push_optional_keyword(name, &keywords[1..], Some(value));
    }

    pub(crate) fn push_optional_keyword<T: PartialEq>(
        &mut self,
        name: &str,
        keywords: &Keywords<T>,
        value: Option<T>,
    ) {
        if let Some((keyword, _)) = keywords.iter().find(|pair| Some(&pair.1) == value.as_ref()) {
            self.push(name, keyword);
        }
    }

    pub(crate) fn push_number(&mut self, name: &str, number: Option<i64>) {
        self.push(name, &number.map(|number| number.to_string()).unwrap_or_default());
    }
}
