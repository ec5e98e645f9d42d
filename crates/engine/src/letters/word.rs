use super::TILES;

/// A word that is fit to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    letters: [u8; TILES],
    length: u8,
    familiarity: Familiarity,
    first_edition: Option<Familiarity>,
}

/// How likely a pupil is to know a word, likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Familiarity {
    Everyday,
    Common,
    Rare,
    /// Scores when a pupil plays it, but is never suggested or defined.
    Quiet,
    /// Not in the word list: the players agreed to allow it.
    Agreed,
}

impl Word {
    pub fn text(&self) -> &str {
        str::from_utf8(self.letters()).unwrap_or_default()
    }

    pub fn length(&self) -> usize {
        self.length.into()
    }

    /// A word scores its length, and double for using all nine tiles.
    pub fn points(&self) -> u32 {
        u32::from(self.length) * if self.length() == TILES { 2 } else { 1 }
    }

    pub fn familiarity(&self) -> Familiarity {
        self.familiarity
    }

    /// Everyday words are common too.
    pub fn is_common(&self) -> bool {
        self.familiarity <= Familiarity::Common
    }

    /// Its standing in the list as first released, which seeds and marks go by. `None` if it has
    /// been added since.
    pub fn first_edition(&self) -> Option<Familiarity> {
        self.first_edition
    }

    pub(super) fn as_first(&self) -> Option<Self> {
        Some(Self { familiarity: self.first_edition?, ..*self })
    }

    pub(super) fn first_listed_as(self, first_edition: Option<Familiarity>) -> Self {
        Self { first_edition, ..self }
    }

    /// Keeps the first nine letters.
    pub(super) fn new(text: &[u8], familiarity: Familiarity) -> Self {
        let length = text.len().min(TILES);
        let mut letters = [0; TILES];
        letters[..length].copy_from_slice(&text[..length]);
        Self { letters, length: length as u8, familiarity, first_edition: None }
    }

    pub(super) fn letters(&self) -> &[u8] {
        &self.letters[..self.length()]
    }
}
