use super::{Dictionary, Rack, Word, reads_rudely};

/// One stage of help towards a word. No stage gives the whole word away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// There is a word with this many letters.
    Length(usize),
    /// It starts with these letters.
    Starts(String),
    /// It starts and ends with these letters, and `missing` more lie between.
    StartsAndEnds { start: String, missing: usize, end: String },
}

impl Dictionary {
    /// Hints towards the rack's longest common word (or, failing that, a rare one), in the order
    /// to open them. Empty if the rack has no word.
    pub fn hints(&self, rack: &Rack) -> Vec<Hint> {
        let words = self.best_words(rack, 1);
        let Some(word) = words.first() else { return Vec::new() };
        let mut hints = vec![Hint::Length(word.length())];
        hints.extend(letter_hints(word));
        hints
    }
}

/// The first letter, then up to three, then the last two as well. Two always stay hidden.
pub(super) fn letter_hints(word: &Word) -> Vec<Hint> {
    let text = word.text();
    let mut hints = vec![Hint::Starts(text[..1].into())];
    let mut start = &text[..(text.len() / 2).min(3)];
    // The start of an innocent word may itself be a rude one.
    if reads_rudely(start) {
        start = &text[..2];
    }
    if start.len() > 1 {
        hints.push(Hint::Starts(start.into()));
    }
    if let Some(missing @ 2..) = text.len().checked_sub(start.len() + 2) {
        let end = text[text.len() - 2..].into();
        hints.push(Hint::StartsAndEnds { start: start.into(), missing, end });
    }
    hints
}
