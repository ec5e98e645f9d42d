/// What can be wrong only with a link to Countdown, its class board or its solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CountdownProblem {
    #[error("expected a list of number tiles")]
    NotTiles,
    #[error("expected from {0} to 9 letters")]
    NotLetters(usize),
    #[error("every order of the letters is blocked")]
    BlockedLetters,
    #[error("a junior puzzle has no large tiles")]
    LargeInJunior,
    #[error("the puzzle has only {0} tiles")]
    NeedsTooMany(u32),
    #[error("the target exceeds the junior limit {0}")]
    AboveJunior(u64),
    #[error("two small tiles reach no target")]
    TwoSmallTiles,
    #[error("the sum of six small tiles reaches no target")]
    SmallTilesAddUpShort,
    #[error("the given tiles include {0} large ones")]
    LargeDiffers(u32),
    #[error("no puzzle needs that many tiles")]
    NeedsFitsNothing,
    #[error("no tiles reach the target")]
    TargetCannotBeMade,
    #[error("the tiles reach no target")]
    TilesMakeNothing,
    #[error("a technique cannot be combined with a given puzzle")]
    TechniqueWithOwnPuzzle,
    #[error("too few puzzles need the technique")]
    TechniqueTooRare,
    #[error("the puzzle needs no brackets")]
    NoBracketsNeeded,
    #[error("a brackets puzzle with a target needs tiles")]
    BracketsWithoutTiles,
    #[error("a match cannot be a round")]
    MatchAsRound,
    #[error("a round cannot have an opponent")]
    OpponentInRound,
    #[error("a team's name has more than {0} characters")]
    NameTooLong(usize),
    #[error("there are more than {0} teams")]
    TooManyTeams(usize),
}
