use std::ops::RangeInclusive;

use super::{Rack, TILES, reads_rudely};
use crate::SeededRng;

/// How many of a dealt rack's nine tiles may be vowels.
pub const VOWELS: RangeInclusive<usize> = 3..=5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Vowel,
    /// Y is a consonant.
    Consonant,
}

/// The tiles picked so far in one round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picks(String);

/// The tiles not yet dealt. Keep one for a whole match; a pile that runs out is refilled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piles {
    left: [u8; 26],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PickRefused {
    #[error("the rack is full")]
    RackFull,
    /// The rack already has the `most` tiles it may take from this pile.
    #[error("the rack already has {most} tiles from pile {pile:?}")]
    TooMany { pile: Pile, most: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the vowel count must be in {fewest}..={most}")]
pub struct VowelsOutOfRange {
    pub fewest: usize,
    pub most: usize,
}

/// How many vowels a contestant asks for: 3, 4 and 5 in 36%, 58% and 6% of rounds.
pub fn usual_vowels(rng: &mut SeededRng) -> usize {
    VOWELS.start() + rng.weighted(&[36, 58, 6]).unwrap_or(0)
}

impl Pile {
    pub fn of(letter: char) -> Self {
        if "aeiou".contains(letter) { Self::Vowel } else { Self::Consonant }
    }

    /// The most tiles that one rack may take from this pile.
    pub(crate) fn most(self) -> usize {
        match self {
            Self::Vowel => *VOWELS.end(),
            Self::Consonant => TILES - VOWELS.start(),
        }
    }
}

impl Picks {
    pub fn new() -> Self {
        Self::default()
    }

    /// The tiles in dealing order, which is safe to show at every length.
    pub fn letters(&self) -> &str {
        &self.0
    }

    pub(crate) fn count(&self, pile: Pile) -> usize {
        self.from(pile).count()
    }

    /// Whether the next tile may come from `pile`.
    pub fn allows(&self, pile: Pile) -> bool {
        self.0.len() < TILES && self.count(pile) < pile.most()
    }

    /// The rack, once all nine tiles are picked.
    pub fn rack(&self) -> Option<Rack> {
        (self.0.len() == TILES).then(|| Rack::of(self.0.clone()))
    }

    /// The pile the computer picks from next, or `None` once the rack is full.
    pub fn computer_pick(&self, rng: &mut SeededRng) -> Option<Pile> {
        self.pick_towards(usual_vowels(rng), rng)
    }

    /// Mixes the two piles at random on the way to a rack with this many vowels.
    fn pick_towards(&self, vowels: usize, rng: &mut SeededRng) -> Option<Pile> {
        let places = TILES - self.0.len();
        let wanted = vowels.saturating_sub(self.count(Pile::Vowel));
        let is_vowel = rng.below(places as u32) < wanted as u32;
        (places > 0).then_some(if is_vowel { Pile::Vowel } else { Pile::Consonant })
    }

    fn from(&self, pile: Pile) -> impl DoubleEndedIterator<Item = char> {
        self.0.chars().filter(move |&letter| Pile::of(letter) == pile)
    }
}

/// How many tiles there are of each letter, from A to Z.
const FULL: [u8; 26] =
    [15, 2, 3, 6, 21, 2, 3, 2, 13, 1, 1, 5, 4, 8, 13, 4, 1, 9, 9, 9, 5, 1, 1, 1, 1, 1];

/// Letters that few words use. Two in one rack leave little to find.
const AWKWARD: &str = "jkqvwxz";

impl Piles {
    pub fn new() -> Self {
        Self { left: FULL }
    }

    /// Adds one tile from `pile` to the picks and returns its letter.
    pub fn draw(
        &mut self,
        picks: &mut Picks,
        pile: Pile,
        rng: &mut SeededRng,
    ) -> Result<char, PickRefused> {
        if picks.0.len() == TILES {
            Err(PickRefused::RackFull)
        } else if picks.allows(pile) {
            Ok(self.take(picks, pile, rng))
        } else {
            Err(PickRefused::TooMany { pile, most: pile.most() })
        }
    }

    /// A whole rack with this many vowels.
    pub fn deal(&mut self, vowels: usize, rng: &mut SeededRng) -> Result<Rack, VowelsOutOfRange> {
        if !VOWELS.contains(&vowels) {
            return Err(VowelsOutOfRange { fewest: *VOWELS.start(), most: *VOWELS.end() });
        }
        let mut picks = Picks::new();
        while let Some(pile) = picks.pick_towards(vowels, rng) {
            self.take(&mut picks, pile, rng);
        }
        Ok(Rack::of(picks.0))
    }

    /// Always ends, since a refilled pile holds a letter in which no blocked term ends.
    fn take(&mut self, picks: &mut Picks, pile: Pile, rng: &mut SeededRng) -> char {
        let letter_at = |index: usize| char::from(b'a' + index as u8);
        let in_pile = |index: &usize| Pile::of(letter_at(*index)) == pile;
        loop {
            let mut weights = [0; 26];
            for index in (0..26).filter(in_pile) {
                weights[index] = u32::from(self.left[index]) * welcome(picks, letter_at(index));
            }
            while let Some(index) = rng.weighted(&weights) {
                picks.0.push(letter_at(index));
                if !reads_rudely(&picks.0) {
                    self.left[index] -= 1;
                    return letter_at(index);
                }
                picks.0.pop();
                weights[index] = 0;
            }
            (0..26).filter(in_pile).for_each(|index| self.left[index] = FULL[index]);
        }
    }
}

impl Default for Piles {
    fn default() -> Self {
        Self::new()
    }
}

/// The weight of one tile. The show splits up repeats, which a fair shuffle would bunch.
fn welcome(picks: &Picks, letter: char) -> u32 {
    let mut weight = 10_000;
    for (age, earlier) in picks.from(Pile::of(letter)).rev().enumerate() {
        let percent = match age {
            0 if earlier == letter => 6,
            _ if earlier == letter => 50,
            _ if AWKWARD.contains(earlier) && AWKWARD.contains(letter) => 20,
            _ => 100,
        };
        weight = weight * percent / 100;
    }
    weight.max(1)
}
