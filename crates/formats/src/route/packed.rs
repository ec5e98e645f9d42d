//! A long activity's link, compressed to fit a QR code.

use super::parsing::Route;
use crate::activity::Activity;
use crate::base32_text::{decode_base32, encode_base32};
use crate::checksum::crc32;
use crate::compression::{compress_bytes, decompress_bytes};
use crate::link::{LinkError, MAX_LINK_LENGTH, Problem, Query};

/// A link up to this long scans as it is, and a teacher can read and change it.
const MAX_PLAIN_LENGTH: usize = 400;
const VERSION: &str = "1";

impl Route {
    /// Replaces a [`Route::Packed`] with the route that it holds. Any other is unchanged.
    pub fn unpack(self) -> Result<Self, LinkError> {
        let Self::Packed { packed, opens_editor } = self else { return Ok(self) };
        Activity::unpack(&packed).map(if opens_editor { Self::Teach } else { Self::Activity })
    }
}

impl Activity {
    /// The link to give a class.
    pub fn to_shared_route(&self) -> Route {
        let plain = Route::Activity(self.clone());
        if plain.to_string().len() <= MAX_PLAIN_LENGTH {
            return plain;
        }
        // The first line has all but the rounds, which then need no escaping.
        let header = Self { rounds: Vec::new(), ..self.clone() }.to_query().to_string();
        let rounds: String = self.rounds.iter().map(|round| format!("\n{round}")).collect();
        let mut bytes = compress_bytes((header + &rounds).as_bytes());
        bytes.extend(crc32(&bytes).to_be_bytes());
        let packed = format!("{VERSION}{}", encode_base32(&bytes));
        Route::Packed { packed, opens_editor: false }
    }

    pub fn unpack(packed: &str) -> Result<Self, LinkError> {
        let decode = || {
            let bytes = decode_base32(packed.strip_prefix(VERSION)?)?;
            let (bytes, _) = bytes
                .split_last_chunk()
                .filter(|(bytes, checksum)| crc32(bytes).to_be_bytes() == **checksum)?;
            String::from_utf8(decompress_bytes(bytes, MAX_LINK_LENGTH).ok()?).ok()
        };
        let text = decode().ok_or(LinkError::new("packed", Problem::CorruptPacking))?;
        let (header, rounds) =
            text.split_once('\n').ok_or(LinkError::new("round", Problem::NoRounds))?;
        let mut query = Query::parse(header);
        rounds.lines().for_each(|round| query.push("round", round));
        Self::parse(&query)
    }

    /// From an activity's link in any of its forms, its embed code, or one game's link.
    pub fn parse_pasted_text(text: &str) -> Result<Self, LinkError> {
        let text =
            text.find("#/").or_else(|| text.find("%23")).map_or(text, |start| &text[start..]);
        let link = text.split(['"', '<', '>', '\n']).next().unwrap_or_default();
        let not_an_activity = LinkError::new("link", Problem::NotAnActivity);
        match Route::parse(link.trim()) {
            Ok(Route::Packed { packed, .. }) => Self::unpack(&packed),
            Ok(Route::Game(link)) => {
                link.check_round().map(|()| Self { rounds: vec![link], ..Self::default() })
            }
            Ok(
                Route::Activity(activity)
                | Route::Teach(activity)
                | Route::Editor { activity, .. }
                | Route::Preview { activity, .. },
            ) if !activity.rounds.is_empty() => Ok(activity),
            Err(error) if error.setting != "page" => Err(error),
            _ => Err(not_an_activity),
        }
    }
}
