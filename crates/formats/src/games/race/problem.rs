use on_target_engine::race::Direction;

/// What can be wrong only with a race's link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RaceProblem {
    #[error("expected a list or range of cards")]
    NotAHand,
    #[error("the hand is empty")]
    NoCards,
    #[error("in direction {0:?}, the start is not before the target {1}")]
    StartPastTarget(Direction, u8),
    #[error("in direction {0:?}, the target is not after the start {1}")]
    TargetBehindStart(Direction, u8),
    #[error("the deck has too many combinations")]
    DeckTooLarge,
    #[error("no list of stones wins this race for the student")]
    NothingToProve,
    #[error("a round needs exactly one human player")]
    NotOneStudent,
}
