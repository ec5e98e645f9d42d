//! Finds envelopes in any text, however it has been wrapped, quoted or escaped in transit.

use super::encoding::{Envelope, HEADER_LENGTH, MARKER, decode_name, parse_body_length};
use crate::DecodeError;

/// The maximum number of bytes between two characters of one envelope.
const MAX_GAP_BYTES: usize = 400;

/// The maximum number of following characters expected to be misread as a truncated envelope's.
const MAX_OVERRUN: usize = 24;

/// It shows that an envelope follows, even if the marker is corrupt.
const REPLAY_LINK: &[u8] = b"replay?work";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EnvelopeMatch {
    /// The line where it starts, from 1.
    pub line: usize,
    /// The student's name. It is empty if it cannot be decoded.
    pub name: String,
    pub envelope: Result<Envelope, DecodeError>,
    /// How an intact copy of a corrupt envelope would start. `None` if too little remains.
    pub prefix: Option<String>,
}

pub fn scan_envelopes(text: &str) -> impl Iterator<Item = EnvelopeMatch> {
    let (mut rest, mut line) = (text.as_bytes(), 1);
    std::iter::from_fn(move || {
        while let Some((&first, after)) = rest.split_first() {
            let current = std::mem::replace(&mut rest, after);
            let (text, envelope) = match first {
                b'\n' => {
                    line += 1;
                    continue;
                }
                b'O' | b'o' if let Some(reader) = Reader::after_marker(current) => {
                    reader.without_suffix(skip_to_next_marker(after)).read_envelope()
                }
                b'r' if is_corrupt_link(current) => (String::new(), Err(DecodeError::Corrupt)),
                _ => continue,
            };
            let name = decode_name(&text);
            let prefix =
                (envelope.is_err() && !name.is_empty()).then(|| get_reliable_prefix(text, &name));
            return Some(EnvelopeMatch { line, name, envelope, prefix });
        }
        None
    })
}

/// The prefix always includes the envelope's length and name.
fn get_reliable_prefix(mut text: String, name: &str) -> String {
    let name_end = HEADER_LENGTH + (8 * (1 + name.len())).div_ceil(5);
    text.truncate(name_end.max(text.len().saturating_sub(MAX_OVERRUN)));
    text
}

fn skip_to_next_marker(text: &[u8]) -> &[u8] {
    let is_marker = |&index: &usize| {
        text[index].eq_ignore_ascii_case(&b'O') && Reader::after_marker(&text[index..]).is_some()
    };
    &text[(0..text.len()).find(is_marker).unwrap_or(text.len())..]
}

fn is_corrupt_link(text: &[u8]) -> bool {
    text.strip_prefix(REPLAY_LINK).is_some_and(|rest| Reader::after_marker(rest).is_none())
}

/// Reads letters and digits, and skips anything between them.
struct Reader<'a> {
    rest: &'a [u8],
    /// An envelope is all in one case, so a letter in the other is the text around it.
    is_lower_case: bool,
    /// Something was skipped to reach the latest character.
    has_skipped: bool,
}

impl<'a> Reader<'a> {
    fn after_marker(rest: &'a [u8]) -> Option<Self> {
        let mut reader = Self { rest, is_lower_case: false, has_skipped: false };
        reader.is_lower_case =
            reader.read_byte().filter(|o| o.eq_ignore_ascii_case(&b'O'))? == b'o';
        let mut marker = MARKER.bytes().skip(1);
        marker
            .all(|expected| {
                reader.read_byte().and_then(|next| reader.to_uppercase(next)) == Some(expected)
            })
            .then_some(reader)
    }

    /// A marker ends an envelope even inside a tag, so that no text is read again for each one.
    fn without_suffix(self, tail: &[u8]) -> Self {
        Self { rest: &self.rest[..self.rest.len().saturating_sub(tail.len())], ..self }
    }

    /// Also returns as much of its text as could be read.
    fn read_envelope(mut self) -> (String, Result<Envelope, DecodeError>) {
        let (mut text, mut length) = (MARKER.to_owned(), HEADER_LENGTH);
        while text.len() < length {
            let Some(next) = self.read_byte() else { break };
            match self.to_uppercase(next).filter(|letter| !b"ILOU".contains(letter)) {
                Some(next) => text.push(next.into()),
                None if self.has_skipped => break,
                None => return (text, Err(DecodeError::Corrupt)),
            }
            if text.len() == HEADER_LENGTH {
                length += parse_body_length(&text).unwrap_or(0);
            }
        }
        let envelope = Envelope::parse(&text);
        (text, envelope)
    }

    fn to_uppercase(&self, byte: u8) -> Option<u8> {
        let is_in_case = byte.is_ascii_digit() || byte.is_ascii_lowercase() == self.is_lower_case;
        is_in_case.then_some(byte.to_ascii_uppercase())
    }

    fn read_byte(&mut self) -> Option<u8> {
        let mut gap = 0;
        while gap <= MAX_GAP_BYTES {
            let (&byte, after) = self.rest.get(gap..)?.split_first()?;
            if byte.is_ascii_alphanumeric() {
                (self.rest, self.has_skipped) = (after, gap > 0);
                return Some(byte);
            }
            gap += 1 + get_escape_length(byte, after);
        }
        None
    }
}

/// How many of the bytes after `sign` belong to it, as in `%0A`, `&gt;` or `<br>`.
fn get_escape_length(sign: u8, after: &[u8]) -> usize {
    let count_matching = |bytes: &[u8], max_count, predicate: fn(&u8) -> bool| {
        bytes.iter().take(max_count).take_while(|byte| predicate(byte)).count()
    };
    let is_hex =
        |from, digits| count_matching(&after[from..], digits, u8::is_ascii_hexdigit) == digits;
    let get_terminated_length =
        |length: usize, end| if after.get(length) == Some(&end) { length + 1 } else { 0 };
    match (sign, after) {
        // A link inside a mail filter's link is escaped once more for each filter.
        (b'%', _) => {
            let layers = 2 * after.chunks(2).take(4).take_while(|pair| *pair == b"25").count();
            if is_hex(layers, 2) { layers + 2 } else { layers }
        }
        (b'=', _) if is_hex(0, 2) => 2,
        (b'&', _) => {
            let layers = 4 * after.chunks(4).take(4).take_while(|four| *four == b"amp;").count();
            let name = count_matching(&after[layers..], 8, |&byte| {
                byte.is_ascii_alphanumeric() || byte == b'#'
            });
            get_terminated_length(layers + name, b';').max(layers)
        }
        (b'<', [b'/' | b'a'..=b'z' | b'A'..=b'Z', ..]) => get_terminated_length(
            count_matching(after, MAX_GAP_BYTES, |byte| !b"<>".contains(byte)),
            b'>',
        ),
        (b'\\', [b'u', ..]) if is_hex(1, 4) => 5,
        (b'\\', [b'n' | b'r' | b't', ..]) => 1,
        _ => 0,
    }
}
