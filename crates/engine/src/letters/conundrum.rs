use super::check::fits;
use super::hints::letter_hints;
use super::{
    Dictionary, Familiarity, Hint, Rack, RackError, Refusal, Spelling, TILES, Word, folded,
    reads_rudely,
};
use crate::SeededRng;
use crate::worksheets::Difficulty;

pub(crate) const CONUNDRUM_POINTS: u32 = 10;

/// A scrambled nine-letter word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conundrum {
    scramble: Rack,
    answer: Word,
}

/// Why some text is not a conundrum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConundrumError {
    #[error("{0:?} is not a letter")]
    NotALetter(char),
    /// There are this many letters.
    #[error("expected 9 letters, found {0}")]
    NotNine(usize),
    /// No word that may be set uses all nine.
    #[error("no permitted word uses all 9 letters")]
    NoWord,
}

impl Conundrum {
    /// A common word with no other anagram. `None` only if the word list marks no such word.
    ///
    /// `Easy` and `Medium` set everyday words, and `Easy` leaves the last three letters in place.
    /// `Hard` sets the other common words. With no difficulty, two in three are everyday words.
    pub fn deal(
        words: &Dictionary,
        difficulty: Option<Difficulty>,
        rng: &mut SeededRng,
    ) -> Option<Self> {
        let is_hard = difficulty.map_or_else(|| rng.below(3) == 0, |it| it == Difficulty::Hard);
        let wanted = if is_hard { Familiarity::Common } else { Familiarity::Everyday };
        // Each word draws its own lot, so that editing the list changes few seeds' puzzles.
        let draw = rng.below(u32::MAX).to_string();
        let choices = words.conundrums.iter().filter(|word| word.familiarity() == wanted);
        let answer =
            *choices.min_by_key(|word| SeededRng::new(&draw, word.text()).below(u32::MAX))?;
        let scramble = match difficulty {
            Some(Difficulty::Easy) => jumble(words, &answer, TILES - 3, rng),
            _ => two_words(words, &answer, rng),
        };
        let scramble = scramble.or_else(|| jumble(words, &answer, TILES, rng))?;
        Some(Self { scramble, answer })
    }

    /// A conundrum from typed or linked letters. They keep their order unless it is rude or
    /// already a word, so a teacher may simply type the answer.
    pub fn from_letters(words: &Dictionary, typed: &str) -> Result<Self, ConundrumError> {
        Self::from_letters_spelt(words, typed, Spelling::British)
    }

    /// As [`Self::from_letters`], with a choice of spellings.
    pub fn from_letters_spelt(
        words: &Dictionary,
        typed: &str,
        spelling: Spelling,
    ) -> Result<Self, ConundrumError> {
        let rack = Rack::new(typed).map_err(|error| match error {
            RackError::NotALetter(character) => ConundrumError::NotALetter(character),
            RackError::TooFew(count) | RackError::TooMany(count) => ConundrumError::NotNine(count),
            RackError::Blocked => ConundrumError::NoWord,
        })?;
        if rack.letters().len() < TILES {
            return Err(ConundrumError::NotNine(rack.letters().len()));
        }
        let answers = answers(words, &rack, spelling);
        // The rack may have been reordered, so the answer a teacher meant is in the typed text.
        let mut letters = folded(typed);
        letters.retain(|c| c.is_ascii_lowercase());
        let given = answers.iter().find(|word| word.text() == letters);
        let answer = *given.or(answers.first()).ok_or(ConundrumError::NoWord)?;
        if given.is_none() && !words.was_listed(rack.letters()) {
            return Ok(Self { scramble: rack, answer });
        }
        let rng = &mut SeededRng::new(rack.letters(), "scramble");
        let scramble =
            two_words(words, &answer, rng).or_else(|| jumble(words, &answer, TILES, rng));
        Ok(Self { scramble: scramble.ok_or(ConundrumError::NoWord)?, answer })
    }

    pub fn scramble(&self) -> &Rack {
        &self.scramble
    }

    /// The word to reveal. Given letters may have other answers too.
    pub fn answer(&self) -> Word {
        self.answer
    }

    /// Accepts any listed word that uses all nine tiles.
    pub fn check(&self, words: &Dictionary, typed: &str) -> Result<Word, Refusal> {
        self.check_spelt(words, typed, Spelling::British)
    }

    /// As [`Self::check`], with a choice of spellings.
    pub fn check_spelt(
        &self,
        words: &Dictionary,
        typed: &str,
        spelling: Spelling,
    ) -> Result<Word, Refusal> {
        words.listed(words.spell(&self.scramble, typed, TILES)?, spelling)
    }

    /// Hints in the order to open them.
    pub fn hints(&self) -> Vec<Hint> {
        letter_hints(&self.answer)
    }
}

/// The first edition's, so that a link keeps its answer. Failing those, today's, then American ones.
fn answers(words: &Dictionary, rack: &Rack, spelling: Spelling) -> Vec<Word> {
    let nines = |found: Vec<Word>| found.into_iter().filter(|word| word.length() == TILES);
    let mut answers: Vec<Word> =
        nines(words.first_words(rack)).filter_map(|word| words.find(word.text())).collect();
    if answers.is_empty() {
        answers.extend(nines(words.all_words(rack)));
    }
    if answers.is_empty() && spelling == Spelling::Any {
        let is_quiet =
            |ours: &str| words.find(ours).is_some_and(|it| it.familiarity() == Familiarity::Quiet);
        let fit = words.american.iter().filter(|(word, ours)| {
            word.length() == TILES && fits(word.text(), rack).is_ok() && !is_quiet(ours.text())
        });
        answers.extend(fit.map(|it| it.0));
    }
    answers
}

/// A scramble that reads as two common words, as the show's do.
fn two_words(words: &Dictionary, answer: &Word, rng: &mut SeededRng) -> Option<Rack> {
    let mut parts = words.first_words(&Rack::of(answer.text().into()));
    parts.retain(|word| word.is_common() && word.length() <= 6);
    rng.shuffle(&mut parts);
    parts.iter().find_map(|first| {
        let mut rest = String::from(answer.text());
        for letter in first.text().chars() {
            rest.remove(rest.find(letter)?);
        }
        let seconds = words.first_words(&Rack::of(rest));
        let fitting = |word: &&Word| word.is_common() && first.length() + word.length() == TILES;
        let mut rows = seconds.iter().filter(fitting).map(|it| [first.text(), it.text()].concat());
        rows.find(|row| disguises(words, row, answer)).map(Rack::of)
    })
}

/// A scramble that moves only the first `moved` letters.
fn jumble(words: &Dictionary, answer: &Word, moved: usize, rng: &mut SeededRng) -> Option<Rack> {
    let mut letters: Vec<char> = answer.text().chars().collect();
    (0..1000).find_map(|_| {
        rng.shuffle(&mut letters[..moved]);
        let row: String = letters.iter().collect();
        disguises(words, &row, answer).then_some(Rack::of(row))
    })
}

/// Whether a row is safe, is no word itself, and shows neither the answer's first two letters in
/// place nor any four of its letters in a run.
fn disguises(words: &Dictionary, row: &str, answer: &Word) -> bool {
    let answer = answer.text();
    let gives_away =
        row[..2] == answer[..2] || (4..=TILES).any(|end| answer.contains(&row[end - 4..end]));
    !gives_away && !words.was_listed(row) && !reads_rudely(row)
}
