//! The trait that each game implements in this crate.

use on_target_engine::marks::Mark;
use on_target_session::{Game, MoveError};

/// What a game needs to know about a replayed round, besides its final position.
#[derive(Clone, Copy)]
pub(crate) struct RoundContext {
    /// `None` if the round is unfinished.
    pub mark: Option<Mark>,
    /// Whether every student had the same puzzle, so that their answers can be compared.
    pub is_puzzle_shared: bool,
}

/// Something that one student's log shows. Equal values are counted together, and the order breaks
/// ties between equally common ones.
pub(crate) trait GameObservation: Ord {
    fn is_mistake(&self) -> bool;
}

/// Describes how a student approached one round.
pub(crate) trait GameAnalysis: Game {
    type Observation: GameObservation;

    /// Whether the seed has no effect on a puzzle that its link specifies completely, so that a
    /// class can share one solved starting position.
    const IGNORES_SEED_OF_LINKED_PUZZLE: bool = false;

    /// Analyses the position at the end of the log.
    fn collect_observations(&self, round: RoundContext) -> Vec<Self::Observation>;

    /// The mistake that a rejected input shows, if any. `text` is empty for a tap.
    fn classify_rejection(
        error: &MoveError,
        text: &str,
        round: RoundContext,
    ) -> Option<Self::Observation>;
}
