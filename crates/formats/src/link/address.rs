use super::error::{LinkError, Problem};
use super::normalize::normalize_link;
use super::query::Query;

/// In characters.
pub const MAX_LINK_LENGTH: usize = 8000;

/// The text after `#/`, normalized and split. Parsing one reaches no game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// In lower case, such as `about`.
    pub path: String,
    pub query: Query,
}

impl Address {
    /// # Errors
    ///
    /// If `text` exceeds [`MAX_LINK_LENGTH`].
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        // The app adds a language, a lesson and a draft's id to links that were within the limit.
        let additions = [("?lang=", "lang=en&".len()), ("draft=", 48)];
        let additions = additions.iter().filter(|(name, _)| text.contains(name));
        let allowance: usize = additions.map(|(_, length)| length).sum();
        if text.chars().nth(MAX_LINK_LENGTH + allowance).is_some() {
            return Err(LinkError::new("link", Problem::TooLong(MAX_LINK_LENGTH)));
        }
        Ok(Self::split(text))
    }

    /// As [`Self::parse`], with no length limit.
    pub(crate) fn split(text: &str) -> Self {
        let (path, query) = normalize_link(text);
        Self { path, query: Query::parse(&query) }
    }
}
