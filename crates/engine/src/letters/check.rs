use super::spelling::only_letters;
use super::{
    British, Dictionary, Familiarity, Rack, SHORTEST, Spelling, TILES, Word, american, folded,
    is_blocked,
};

/// Why a word does not score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// Rude: do not show it. This comes before every other refusal.
    #[error("the word is blocked")]
    Blocked,
    #[error("the word is empty")]
    Blank,
    /// A digit, hyphen, apostrophe or other sign.
    #[error("{0:?} is not a letter")]
    NotALetter(char),
    /// Several words. A word spelt out with spaces between its letters is fine.
    #[error("the text has more than one word")]
    NotOneWord,
    /// Fewer letters than the `fewest` allowed: three, or nine in a conundrum.
    #[error("the word has fewer than {fewest} letters")]
    TooShort { fewest: usize },
    /// More letters than any rack has tiles.
    #[error("the word has more than {most} letters")]
    TooLong { most: usize },
    #[error("letter {0:?} is not in the rack")]
    NotThere(char),
    #[error("letter {letter:?} is used {used} times, but the rack has {tiles}")]
    UsedTooOften { letter: char, used: usize, tiles: usize },
    /// The tiles do spell it, so two players may agree to [`Dictionary::allow`] it.
    #[error("the word is not in the word list")]
    NotInList,
    /// It is the American spelling of this. It too may be allowed.
    #[error("the word is an American spelling")]
    American(British),
}

impl Refusal {
    /// Whether the tiles spell it, and only the word list stands in its way.
    pub fn is_unlisted(self) -> bool {
        matches!(self, Self::NotInList | Self::American(_))
    }
}

impl Dictionary {
    /// Judges a typed or tapped word against the tiles and the word list.
    pub fn check(&self, rack: &Rack, typed: &str) -> Result<Word, Refusal> {
        self.check_spelt(rack, typed, Spelling::British)
    }

    /// As [`Self::check`], with a choice of spellings.
    pub fn check_spelt(
        &self,
        rack: &Rack,
        typed: &str,
        spelling: Spelling,
    ) -> Result<Word, Refusal> {
        self.listed(self.allow(rack, typed)?, spelling)
    }

    /// Judges a word against the tiles alone, for when the players agree that it is a word.
    /// A blocked word is still refused.
    pub fn allow(&self, rack: &Rack, typed: &str) -> Result<Word, Refusal> {
        self.spell(rack, typed, SHORTEST)
    }

    pub(super) fn spell(&self, rack: &Rack, typed: &str, fewest: usize) -> Result<Word, Refusal> {
        let text = folded(typed);
        let text = text.trim_matches(|c| " \n.,!?\"'“”".contains(c));
        // No long word is listed, so `hides` cannot tell that "constitution" is innocent.
        let is_long = text.bytes().filter(u8::is_ascii_lowercase).count() > TILES;
        let is_rude = if is_long { is_blocked(typed) } else { self.hides(typed) };
        if is_rude {
            return Err(Refusal::Blocked);
        }
        let letters = only_letters(text, " \n,").map_err(Refusal::NotALetter)?;
        let parts = text.split([' ', '\n', ',']).filter(|part| !part.is_empty()).count();
        let word = self.find(&letters);
        match letters.len() {
            0 => return Err(Refusal::Blank),
            length if parts > 1 && parts < length && word.is_none() => {
                return Err(Refusal::NotOneWord);
            }
            length if length > TILES => return Err(Refusal::TooLong { most: TILES }),
            _ => fits(&letters, rack)?,
        }
        if letters.len() < fewest {
            return Err(Refusal::TooShort { fewest });
        }
        Ok(word.unwrap_or(Word::new(letters.as_bytes(), Familiarity::Agreed)))
    }

    pub(super) fn listed(&self, word: Word, spelling: Spelling) -> Result<Word, Refusal> {
        match (self.british(word.text()), spelling) {
            (Some(_), Spelling::Any) => Ok(american::word(word.letters())),
            (Some(ours), Spelling::British) => Err(Refusal::American(ours)),
            (None, _) if word.familiarity() == Familiarity::Agreed => Err(Refusal::NotInList),
            (None, _) => Ok(word),
        }
    }
}

pub(super) fn fits(letters: &str, rack: &Rack) -> Result<(), Refusal> {
    if let Some(letter) = letters.chars().find(|&letter| !rack.letters().contains(letter)) {
        return Err(Refusal::NotThere(letter));
    }
    for letter in letters.chars() {
        let [used, tiles] =
            [letters, rack.letters()].map(|row| row.chars().filter(|&c| c == letter).count());
        if used > tiles {
            return Err(Refusal::UsedTooOften { letter, used, tiles });
        }
    }
    Ok(())
}
