//! American spellings, which score only where a link allows them.

use super::{Dictionary, Familiarity, Word};

/// Which spellings score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spelling {
    #[default]
    British,
    /// American ones too, though they are never suggested.
    Any,
}

/// How we spell an American word. It may need more letters than a rack has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct British {
    letters: [u8; 12],
    length: u8,
}

impl British {
    pub fn text(&self) -> &str {
        str::from_utf8(&self.letters[..self.length.into()]).unwrap_or_default()
    }

    /// `edit` is a capital for the letters to keep, one for those then to drop, and what to put in.
    pub(super) fn read(american: &[u8], edit: &[u8]) -> Option<Self> {
        let ([kept, dropped], added) = edit.split_first_chunk()?;
        let count = |capital: &u8| capital.checked_sub(b'A').map(usize::from);
        let (start, rest) = american.split_at_checked(count(kept)?)?;
        let text = [start, added, rest.get(count(dropped)?..)?].concat();
        let mut letters = [0; 12];
        letters.get_mut(..text.len())?.copy_from_slice(&text);
        let length = text.len() as u8;
        text.iter().all(u8::is_ascii_lowercase).then_some(Self { letters, length })
    }
}

impl Dictionary {
    /// Our spelling of `text`, if that is an American one in plain lower case.
    pub fn british(&self, text: &str) -> Option<British> {
        self.american_from(text).filter(|it| it.0.text() == text).map(|it| it.1)
    }

    pub(super) fn american_from(&self, text: &str) -> Option<&(Word, British)> {
        self.american.get(self.american.partition_point(|it| it.0.text() < text))
    }
}

/// Like a quiet word, it scores without ever being suggested.
pub(super) fn word(letters: &[u8]) -> Word {
    Word::new(letters, Familiarity::Quiet)
}
