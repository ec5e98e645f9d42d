//! The framing of every stored record: `v=1&…&sum=…`.

use crate::checksum::crc32;
use crate::link::Query;

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("the record is truncated or corrupt")]
    Corrupt,
    #[error("the record's version is above {VERSION}")]
    UnsupportedVersion,
}

pub fn encode_record(fields: &Query) -> String {
    let body = format!("v={VERSION}&{fields}");
    format!("{body}&sum={}", compute_fingerprint(&body))
}

/// The checksum detects a truncated record, which would otherwise parse as a shorter game.
pub fn decode_record(record: &str) -> Result<Query, RecordError> {
    let (version, _) = record.split_once('&').unwrap_or((record, ""));
    match version.strip_prefix("v=").and_then(|version| version.parse().ok()) {
        Some(VERSION) => {}
        Some(1..) => return Err(RecordError::UnsupportedVersion),
        _ => return Err(RecordError::Corrupt),
    }
    let (body, checksum) = record.rsplit_once("&sum=").ok_or(RecordError::Corrupt)?;
    let fields = body.split_once('&').filter(|_| checksum == compute_fingerprint(body));
    Ok(Query::parse(fields.ok_or(RecordError::Corrupt)?.1))
}

/// The CRC-32 of `text`, in hexadecimal.
pub fn compute_fingerprint(text: &str) -> String {
    format!("{:08x}", crc32(text.as_bytes()))
}
