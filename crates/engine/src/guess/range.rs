use super::Reply;
use crate::SeededRng;

pub const LOWEST: i64 = -1_000_000;
pub const HIGHEST: i64 = 1_000_000_000;

/// Whole numbers from one to another, both included. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    from: i64,
    to: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RangeError {
    #[error("from or to is out of bounds")]
    PastLimit,
    /// There is nothing to guess unless `from` is below `to`.
    #[error("from is not below to")]
    NotAscending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Difficult,
    Challenge,
}

impl Range {
    pub fn new(from: i64, to: i64) -> Result<Self, RangeError> {
        if from.min(to) < LOWEST || from.max(to) > HIGHEST {
            Err(RangeError::PastLimit)
        } else if from >= to {
            Err(RangeError::NotAscending)
        } else {
            Ok(Self { from, to })
        }
    }

    pub fn from(self) -> i64 {
        self.from
    }

    pub fn to(self) -> i64 {
        self.to
    }

    pub fn count(self) -> u32 {
        (self.to - self.from + 1) as u32
    }

    pub fn contains(self, number: i64) -> bool {
        (self.from..=self.to).contains(&number)
    }

    /// The lower of the two middles when the count is even.
    pub fn middle(self) -> i64 {
        self.from + (self.to - self.from) / 2
    }

    /// The fewest guesses that are always enough.
    pub fn par(self) -> u32 {
        self.count().ilog2() + 1
    }

    /// What is left after a reply to `guess`, if anything is.
    pub fn after(self, guess: i64, reply: Reply) -> Option<Self> {
        match reply {
            Reply::Higher => self.within(guess.saturating_add(1), self.to),
            Reply::Lower => self.within(self.from, guess.saturating_sub(1)),
            Reply::Correct => self.within(guess, guess),
        }
    }

    /// How many numbers a reply to `guess` leaves.
    pub fn count_after(self, guess: i64, reply: Reply) -> u32 {
        self.after(guess, reply).map_or(0, Self::count)
    }

    pub(super) fn within(self, from: i64, to: i64) -> Option<Self> {
        let (from, to) = (from.max(self.from), to.min(self.to));
        (from <= to).then_some(Self { from, to })
    }
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Difficult, Self::Challenge];

    /// How many numbers its ranges hold.
    pub fn count(self) -> u32 {
        2 * (50 * (self as u32).pow(2) + 50) + 1
    }

    /// A range of three-digit numbers for `Easy`, and a digit more for each level after it.
    pub fn range(self, seed: &str) -> Range {
        let lowest = 100 * 10_u32.pow(self as u32);
        let from = SeededRng::new(seed, "guess range").between(lowest, lowest * 10 - self.count());
        Range { from: from.into(), to: (from + self.count() - 1).into() }
    }
}
