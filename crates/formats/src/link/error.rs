//! Why a link is invalid. The app chooses the message that a person reads.

use std::error::Error;

use crate::GameError;

/// A setting that cannot be used. Its value is never included, since it may be any text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("invalid setting `{setting}`: {problem}")]
pub struct LinkError {
    pub setting: &'static str,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the value is percent-encoded too many times")]
    OverEscaped,
    #[error("it has two different values")]
    GivenTwice,
    #[error("the value has more than {0} characters")]
    TooLong(usize),
    #[error("expected an integer in {0}..={1}")]
    NotBetween(i64, i64),
    #[error("expected one of {0:?}")]
    NotAmong(Vec<&'static str>),
    #[error("it cannot be combined with any of {0:?}")]
    Conflicts(&'static [&'static str]),
    #[error("it must be below `{0}`, which is {1}")]
    NotBelow(&'static str, i64),
    #[error("it must be above `{0}`, which is {1}")]
    NotAbove(&'static str, i64),
    #[error("expected `on`, `off` or a number of seconds")]
    NotAClock,
    #[error("the young look shows no number above {0}")]
    TooBigForYoung(i64),

    #[error("the packed activity is truncated or corrupt")]
    CorruptPacking,
    #[error("the text is not a link to an activity or a game")]
    NotAnActivity,
    #[error("the activity has no rounds")]
    NoRounds,
    #[error("the activity has too many rounds")]
    TooManyRounds,
    #[error("the rounds exceed the maximum link length")]
    RoundsTooLong,
    /// With the round's number, from 1.
    #[error("round {0} is not a game")]
    RoundIsNoGame(usize),
    #[error("in round {0}: {1}")]
    InRound(usize, Box<LinkError>),

    /// A problem that only one game has. See [`LinkError::get_game_problem`].
    #[error(transparent)]
    Game(GameError),
}

impl LinkError {
    pub(crate) fn new(setting: &'static str, problem: Problem) -> Self {
        Self { setting, problem }
    }

    pub(crate) fn from_game<P>(setting: &'static str, problem: P) -> Self
    where
        P: Error + Eq + Send + Sync + 'static,
    {
        Self::new(setting, Problem::Game(GameError::new(problem)))
    }

    /// The problem, if it has a game's own type `P`.
    pub fn get_game_problem<P: Error + 'static>(&self) -> Option<&P> {
        let Problem::Game(problem) = &self.problem else { return None };
        problem.downcast_ref()
    }
}
