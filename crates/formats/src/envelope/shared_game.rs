use super::encoding::Envelope;
use super::log_line::{decode_log_line, encode_log_line};
use crate::DecodeError;
use crate::link::GameLink;
use crate::route::Route;

/// A game or a proof with its log. It has no name, date or mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedGame {
    /// Its seed is set.
    pub link: GameLink,
    pub log: String,
}

impl SharedGame {
    pub(super) const KIND: &str = "G";

    pub fn new(link: &GameLink, seed: &str, log: &str) -> Self {
        Self { link: link.with_seed(Some(seed.into())), log: log.into() }
    }

    /// `None` if it is too large.
    pub fn encode(&self) -> Option<Envelope> {
        Envelope::new("", &format!("{}\n{}\n{}", Self::KIND, self.link, encode_log_line(&self.log)))
    }

    pub(super) fn parse(lines: &str) -> Result<Self, DecodeError> {
        let (route, log) = lines.split_once('\n').ok_or(DecodeError::Corrupt)?;
        match Route::parse(route) {
            Ok(Route::Game(link)) if link.to_string() == route => {
                Ok(Self { link, log: decode_log_line(log) })
            }
            _ => Err(DecodeError::UnsupportedVersion),
        }
    }
}
