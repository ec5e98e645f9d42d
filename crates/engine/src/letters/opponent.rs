//! The computer misses as people do: rarer and longer words first.

use super::{Conundrum, Dictionary, Familiarity, Rack, SHORTEST, Word};
use crate::{SeededRng, Strength};

impl Dictionary {
    /// The longest word the computer notices. `None` only if the rack has no word it could know.
    pub fn computer_word(
        &self,
        rack: &Rack,
        strength: Strength,
        rng: &mut SeededRng,
    ) -> Option<Word> {
        let mut known = self.first_words(rack);
        known.retain(|word| chance_in_10_000(word, strength) > 0);
        let noticed =
            known.iter().find(|word| rng.below(10_000) < chance_in_10_000(word, strength));
        // With nothing noticed, it settles for the most familiar of the shortest words.
        let shortest = known.last().map(Word::length);
        noticed.or_else(|| known.iter().find(|word| Some(word.length()) == shortest)).copied()
    }
}

impl Conundrum {
    /// After how many seconds of a 30-second clock the computer buzzes, always with the right
    /// answer. `None` if it never sees it.
    pub fn computer_buzz(&self, strength: Strength, rng: &mut SeededRng) -> Option<u32> {
        let (percent, earliest, latest) = match strength {
            Strength::Easy => (24, 20, 29),
            Strength::Medium => (56, 11, 27),
            Strength::Hard => (92, 4, 18),
        };
        let percent = match self.answer().first_edition() {
            Some(Familiarity::Everyday) => percent,
            Some(Familiarity::Common) => percent * 3 / 4,
            _ => percent / 4,
        };
        rng.chance(percent).then(|| rng.between(earliest, latest))
    }
}

/// The chance of noticing one particular word.
fn chance_in_10_000(word: &Word, strength: Strength) -> u32 {
    let (by_length, common, rare) = match strength {
        Strength::Easy => ([25, 4, 1, 0, 0, 0, 0], 15, 0),
        Strength::Medium => ([70, 40, 20, 12, 7, 4, 2], 45, 0),
        Strength::Hard => ([99, 95, 90, 80, 70, 60, 50], 80, 15),
    };
    by_length[word.length() - SHORTEST]
        * match word.familiarity() {
            Familiarity::Everyday => 100,
            Familiarity::Common => common,
            _ => rare,
        }
}
