use on_target_engine::race::SumSlip;

use crate::analysis::GameObservation;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RaceObservation {
    WonWithoutMistake,
    /// The computer then made a mistake too.
    WonAfterMistake,
    /// Every sum was correct at the first attempt.
    AllSumsCorrect,
    AllOpeningsCorrect,
    Proved {
        is_first_attempt: bool,
    },
    /// A correct rule for the gap between stones, in the student's words.
    CorrectRule(String),
    Mistake(RaceMistake),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RaceMistake {
    /// The move that lost the race reached `total`, where `stone` would have won.
    LosingMove {
        total: i16,
        stone: i16,
    },
    /// The first move lost the race.
    LosingFirstMove {
        winning_card: u8,
    },
    WentFirst,
    WentSecond,
    /// Correctly chose to go first, but with the wrong card.
    WrongOpeningCard,
    Sum(SumSlip),
    NotAStone(i16),
    MissedStone(i16),
    WrongRule(String),
    NotANumber,
    GaveUp,
}

impl GameObservation for RaceObservation {
    fn is_mistake(&self) -> bool {
        matches!(self, Self::Mistake(_))
    }
}
