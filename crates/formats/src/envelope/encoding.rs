//! The framing of a payload. It is the same in every version, so that any release can report whose
//! submission it cannot decode.
//!
//! It is all capitals and digits, which no editor, mail filter or spreadsheet escapes or trims, and
//! which a QR code encodes most compactly.

use crate::DecodeError;
use crate::base32_text::{decode_base32, encode_base32};
use crate::checksum::crc32;
use crate::compression::{compress_bytes, decompress_bytes};
use crate::name::normalize_name;

/// Before compression.
pub const MAX_PAYLOAD_BYTES: usize = 200_000;

/// The body never contains an O, so one envelope cannot extend into the next.
pub(super) const MARKER: &str = "ONTRGT";
const VERSION: u8 = b'1';
/// The marker, the version, and the length of the body in five hexadecimal digits.
pub(super) const HEADER_LENGTH: usize = MARKER.len() + 6;

/// An encoded payload whose checksum is valid.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Envelope(String);

impl Envelope {
    /// `None` if `payload` exceeds [`MAX_PAYLOAD_BYTES`].
    pub(super) fn new(name: &str, payload: &str) -> Option<Self> {
        let compressed =
            (payload.len() <= MAX_PAYLOAD_BYTES).then(|| compress_bytes(payload.as_bytes()))?;
        let mut bytes = [&[u8::try_from(name.len()).ok()?], name.as_bytes(), &compressed].concat();
        bytes.extend(compute_checksum(VERSION, &bytes));
        let body = encode_base32(&bytes);
        Some(Self(format!("{MARKER}{}{:05X}{body}", char::from(VERSION), body.len())))
    }

    /// `text` is the envelope alone, in capitals.
    pub fn parse(text: &str) -> Result<Self, DecodeError> {
        let (header, body) = text.split_at_checked(HEADER_LENGTH).ok_or(DecodeError::Truncated)?;
        if body.len() < parse_body_length(header).ok_or(DecodeError::Corrupt)? {
            return Err(DecodeError::Truncated);
        }
        let bytes = decode_base32(body).ok_or(DecodeError::Corrupt)?;
        let (bytes, checksum) = bytes.split_last_chunk().ok_or(DecodeError::Corrupt)?;
        match header.as_bytes()[MARKER.len()] {
            version if *checksum != compute_checksum(version, bytes) => Err(DecodeError::Corrupt),
            VERSION => Ok(Self(text.into())),
            _ => Err(DecodeError::UnsupportedVersion),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The student's name. It is empty for a shared game.
    pub fn decode_name(&self) -> String {
        decode_name(&self.0)
    }

    pub(super) fn decompress_body(&self) -> Result<String, DecodeError> {
        let bytes = decode_base32(&self.0[HEADER_LENGTH..]).unwrap_or_default();
        let name_end = 1 + usize::from(*bytes.first().ok_or(DecodeError::Corrupt)?);
        let compressed = bytes.get(name_end..bytes.len().saturating_sub(4));
        let payload = decompress_bytes(compressed.ok_or(DecodeError::Corrupt)?, MAX_PAYLOAD_BYTES)?;
        String::from_utf8(payload).map_err(|_| DecodeError::Corrupt)
    }
}

/// The length that `header` declares for the body.
pub(super) fn parse_body_length(header: &str) -> Option<usize> {
    usize::from_str_radix(header.strip_prefix(MARKER)?.get(1..6)?, 16).ok()
}

/// The name comes first and is not compressed, so it survives most corruption. The result is empty
/// if it has not.
pub(super) fn decode_name(text: &str) -> String {
    let decode = || {
        let start = text.get(HEADER_LENGTH..text.len().min(HEADER_LENGTH + 416))?;
        let bytes = decode_base32(start)?;
        let name = bytes.get(1..=usize::from(*bytes.first()?))?;
        normalize_name(str::from_utf8(name).ok()?).ok()
    };
    decode().unwrap_or_default()
}

fn compute_checksum(version: u8, bytes: &[u8]) -> [u8; 4] {
    crc32(&[&[version], bytes].concat()).to_be_bytes()
}
