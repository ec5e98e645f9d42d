//! The result of marking one submission.

use on_target_engine::marks::Mark;
use on_target_session::replay::LogViolation;

use crate::games::Observation;

#[derive(Clone, Debug, PartialEq)]
pub struct SubmissionMarks {
    pub date: String,
    pub percent: u32,
    /// One for each round of the activity.
    pub rounds: Vec<RoundMarks>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoundMarks {
    pub score: Score,
    pub hint_count: u8,
    pub think_seconds: u32,
    /// Sorted, with no duplicates.
    pub observations: Vec<Observation>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Score {
    #[default]
    NotPlayed,
    Unfinished,
    /// Computed from the round's log.
    Verified(Mark),
    /// Reported by the student's device, with no log.
    Unverified(Mark),
    Invalid(LogViolation),
}

impl Score {
    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Verified(mark) | Self::Unverified(mark) => Some(mark),
            Self::NotPlayed | Self::Unfinished | Self::Invalid(_) => None,
        }
    }

    /// `None` until the round has been played to its end.
    pub fn percent(self) -> Option<u32> {
        self.mark().map(Mark::percent).or(matches!(self, Self::Invalid(_)).then_some(0))
    }
}

impl SubmissionMarks {
    pub fn count_hints(&self) -> u32 {
        self.rounds.iter().map(|round| u32::from(round.hint_count)).sum()
    }

    pub fn sum_think_seconds(&self) -> u32 {
        self.rounds.iter().fold(0, |total, round| round.think_seconds.saturating_add(total))
    }

    pub fn list_scores(&self) -> impl Iterator<Item = Score> {
        self.rounds.iter().map(|round| round.score)
    }
}
