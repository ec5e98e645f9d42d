//! Findings about the guessing game.

use on_target_engine::guess::{GuessError, Quality, Reviewed};
use on_target_session::games::guess::{Guess, Halving, RejectedGuess, RejectedReply};
use on_target_session::{Game, MoveError};

use crate::analysis::{GameAnalysis, GameObservation, RoundContext};

/// With fewer candidates than this, any guess is near the middle and shows no strategy.
const MIN_INFORMATIVE_CANDIDATES: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GuessObservation {
    BinarySearch,
    /// Removed a few candidates from one end at a time.
    LinearSearch,
    /// Neither a binary nor a linear search.
    UnsystematicSearch,
    /// Replied to all of the computer's guesses.
    AnsweredAll,
    GuessedExcludedNumber,
    GuessedOutsideRange,
    NotANumber,
    ContradictoryReply,
}

impl GameObservation for GuessObservation {
    fn is_mistake(&self) -> bool {
        !matches!(self, Self::BinarySearch | Self::AnsweredAll)
    }
}

impl GameAnalysis for Guess {
    type Observation = GuessObservation;

    fn collect_observations(&self, _: RoundContext) -> Vec<GuessObservation> {
        let guesses = self.position().review();
        let has_wasted_guess = guesses.iter().any(|guess| guess.quality == Quality::Wasted);
        let wasted_guess = has_wasted_guess.then_some(GuessObservation::GuessedExcludedNumber);
        classify_strategy(&guesses).into_iter().chain(wasted_guess).collect()
    }

    fn classify_rejection(error: &MoveError, _: &str, _: RoundContext) -> Option<GuessObservation> {
        if let MoveError::NotANumber(_) = error {
            return Some(GuessObservation::NotANumber);
        }
        Some(match error.downcast_ref::<RejectedGuess>()?.cause {
            GuessError::OutsideRange => GuessObservation::GuessedOutsideRange,
            _ => GuessObservation::GuessedExcludedNumber,
        })
    }
}

impl GameAnalysis for Halving {
    type Observation = GuessObservation;

    fn collect_observations(&self, round: RoundContext) -> Vec<GuessObservation> {
        Vec::from_iter(round.mark.map(|_| GuessObservation::AnsweredAll))
    }

    fn classify_rejection(error: &MoveError, _: &str, _: RoundContext) -> Option<GuessObservation> {
        if let MoveError::NotANumber(_) = error {
            return Some(GuessObservation::NotANumber);
        }
        error.downcast_ref::<RejectedReply>().map(|_| GuessObservation::ContradictoryReply)
    }
}

/// `None` if too few of `guesses` are informative.
fn classify_strategy(guesses: &[Reviewed]) -> Option<GuessObservation> {
    let informative = guesses.iter().filter(|guess| {
        guess.turn.before.count() >= MIN_INFORMATIVE_CANDIDATES && guess.quality != Quality::Wasted
    });
    let count_uneven =
        |divisor| informative.clone().filter(|guess| is_uneven_split(guess, divisor)).count();
    let (total_count, uneven_count, extreme_count) =
        (informative.clone().count(), count_uneven(3), count_uneven(5));
    if total_count == 0 {
        None
    } else if 4 * uneven_count <= total_count {
        Some(GuessObservation::BinarySearch)
    } else if extreme_count >= 2 && 2 * extreme_count >= total_count {
        Some(GuessObservation::LinearSearch)
    } else {
        (total_count > 1).then_some(GuessObservation::UnsystematicSearch)
    }
}

/// Whether the smaller side of `guess` has less than 1 / `divisor` of the other candidates.
fn is_uneven_split(guess: &Reviewed, divisor: u64) -> bool {
    let (lower, higher) = (u64::from(guess.if_lower), u64::from(guess.if_higher));
    lower.min(higher) * divisor < lower + higher
}
