//! Marks for the rounds of an activity. Best play earns 100 whatever the deal.
//!
//! Each game computes its own in its `marks` module.

/// The share of a round's mark that each hint costs, in percent.
pub const HINT_COST: u32 = 20;

pub const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// From 0 to 100, before hints.
    pub earned: u8,
    pub hints: u8,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Won,
    /// The computer could force a win whoever started, and never let it go.
    Unwinnable,
    Lost,
    WithinPar,
    OverPar,
    /// The pupil answered the computer's guesses to the end.
    Hosted,
    Nearest,
    NotNearest,
    LongestWord,
    ShorterWord,
    Solved,
    NoAnswer,
    Revealed,
    /// A plan or a rule holds.
    Proved,
    /// A share for each race whose opening was right.
    Openings,
}

impl Mark {
    pub fn percent(self) -> u32 {
        u32::from(self.earned) * 100_u32.saturating_sub(HINT_COST * u32::from(self.hints)) / 100
    }

    /// Finishing a round always earns one.
    pub fn stars(self) -> u8 {
        match self.percent() {
            80.. => MOST_STARS,
            40.. => 2,
            _ => 1,
        }
    }

    pub fn with_hints(self, hints: u8) -> Self {
        Self { hints, ..self }
    }

    pub(crate) fn new(earned: u32, reason: Reason) -> Self {
        Self { earned: earned.min(100) as u8, hints: 0, reason }
    }
}

/// The mark out of `most` for an activity of `rounds` rounds, in which unplayed rounds earn nothing.
/// It rounds to the nearest, except that only full marks give `most`.
pub fn total(marks: &[Mark], rounds: usize, most: u32) -> u32 {
    let (earned, full) =
        (marks.iter().map(|m| m.percent()).sum::<u32>(), 100 * rounds.max(1) as u32);
    let nearest = (earned * most + full / 2) / full;
    if earned < full { nearest.min(most.saturating_sub(1)) } else { most }
}

/// The stars earned in these rounds, and the most that they could have earned.
pub fn stars(marks: &[Mark]) -> (usize, usize) {
    (
        marks.iter().map(|mark| usize::from(mark.stars())).sum(),
        marks.len() * usize::from(MOST_STARS),
    )
}
