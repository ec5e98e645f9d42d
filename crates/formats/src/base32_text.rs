//! Crockford's base 32, in which envelopes and packed links are written.

use base32::CROCKFORD;

pub fn encode_base32(bytes: &[u8]) -> String {
    CROCKFORD.encode(bytes)
}

/// Returns the whole bytes in `text`, which may have been truncated at any character.
pub fn decode_base32(text: &str) -> Option<Vec<u8>> {
    let padding = "0".repeat(text.len().next_multiple_of(8) - text.len());
    let mut bytes = CROCKFORD.decode(&[text, &padding].concat()).ok()?;
    bytes.truncate(text.len() * 5 / 8);
    Some(bytes)
}
