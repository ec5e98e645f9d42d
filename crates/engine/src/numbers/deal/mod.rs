mod fitting;
mod rows;
mod technique;

use std::ops::RangeInclusive;

use super::{
    AnswerForm, Operations, Puzzle, PuzzleRefusal, Reach, Technique, junior, puzzle,
    selection::{self, large_count},
    solver::Search,
};
use crate::SeededRng;
use fitting::Fitting;

/// What kind of puzzle to deal. The default is any solvable puzzle with the show's tiles.
///
/// Every setting that is given must hold, so leave out `large`, `needs` and `junior` to play
/// entered tiles and target as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    /// How many large tiles; left to chance if `None`.
    pub large: Option<u32>,
    /// The fewest tiles that make the target.
    pub needs: Option<u32>,
    /// The highest target of a junior puzzle, which has three or four small tiles.
    pub junior: Option<u64>,
    pub operations: Operations,
    /// As on the show, the target may be out of reach. `needs` overrules this.
    pub show_rules: bool,
    pub tiles: Option<Vec<u64>>,
    pub target: Option<u64>,
    /// It is the natural way, and no easier one works. The tiles are the show's.
    pub technique: Option<Technique>,
    /// For brackets, `needs` is how many numbers the row has.
    pub answer: AnswerForm,
}

/// The first three hold what was given; the constants of [`Deal`] say what is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealRefusal {
    #[error("large = {0} is out of range")]
    Large(u32),
    #[error("needs = {0} is out of range")]
    Needs(u32),
    #[error("junior = {0} is not a supported limit")]
    Junior(u64),
    /// The given tiles or target are past a limit.
    #[error(transparent)]
    Puzzle(PuzzleRefusal),
    /// A junior puzzle has no large tiles.
    #[error("junior excludes large tiles")]
    JuniorWithLarge,
    /// `needs` is more than the tiles there are.
    #[error("needs = {needs} exceeds the tile count {tiles}")]
    TooFewTiles { needs: u32, tiles: u32 },
    #[error("target {target} exceeds the junior limit {highest}")]
    TargetAboveJunior { target: u64, highest: u64 },
    /// `large=0&needs=2`: two small tiles make 100 at most, and targets start at 101.
    #[error("two small tiles reach no target")]
    TwoSmallTiles,
    /// `large=0&operations=add-subtract`: six small tiles add up to 54 at most.
    #[error("the sum of six small tiles reaches no target")]
    SmallTilesAddUpShort,
    /// The given tiles hold `found` large ones, which is not what `large` says.
    #[error("large differs from the {found} large tiles given")]
    LargeDiffers { found: u32 },
    /// With the other settings, no target suits the given tiles.
    #[error("no target fits the given tiles")]
    NoTargetFits,
    /// With the other settings, no tiles make the given target.
    #[error("no tiles fit the given target")]
    NoTilesFit,
    /// A technique chooses its own tiles and target, so it has none given, and no junior or row.
    #[error("technique excludes given tiles, target, junior and brackets")]
    TechniqueWithOwnPuzzle,
    /// With the other settings, too few puzzles call for the technique.
    #[error("too few puzzles need the technique")]
    TechniqueTooRare,
    /// The tiles make the target with no brackets, or not at all.
    #[error("the puzzle needs no brackets")]
    NoBracketsNeeded,
    /// A target alone is not enough for a row of numbers and signs.
    #[error("a brackets puzzle with a target needs tiles")]
    BracketsWithoutTiles,
}

const SHOW_TARGETS: RangeInclusive<u64> = 101..=999;
/// How often each count of large tiles comes up when it is left to chance.
const LARGE_WEIGHTS: [u32; 5] = [1, 4, 3, 1, 1];
/// After so many unlucky draws the selections are tried in turn, so that dealing always ends.
const DRAWS: u32 = 100;

impl Deal {
    pub const LARGE: RangeInclusive<u32> = 0..=4;
    pub const NEEDS: RangeInclusive<u32> = 2..=6;
    pub const JUNIOR: [u64; 3] = [20, 50, 100];

    /// Refuses exactly what [`deal`](Self::deal) refuses, whatever the generator.
    ///
    /// Only given tiles or a given target take any searching.
    pub fn check(&self) -> Result<(), DealRefusal> {
        self.check_settings()?;
        let rng = &mut SeededRng::new("", "");
        match *self {
            Self { tiles: None, target: None, .. } => Ok(()),
            Self {
                tiles: None, target: Some(target), junior: None, needs: Some(needs), ..
            } => {
                let fits =
                    self.draw(rng).is_some() || Fitting { deal: self, target, needs }.exists();
                fits.then_some(()).ok_or(DealRefusal::NoTilesFit)
            }
            _ => self.deal(rng).map(drop),
        }
    }

    /// The puzzle depends on the generator and on which targets can be made, never on how.
    pub fn deal(&self, rng: &mut SeededRng) -> Result<Puzzle, DealRefusal> {
        self.check_settings()?;
        if self.answer == AnswerForm::Brackets {
            return self.row(rng).ok_or(DealRefusal::NoBracketsNeeded);
        }
        let puzzle = match self.technique {
            Some(technique) => {
                self.for_technique(technique, rng).ok_or(DealRefusal::TechniqueTooRare)?
            }
            None => self.any_puzzle(rng)?,
        };
        Ok(if self.answer == AnswerForm::Expression { puzzle.in_one_expression() } else { puzzle })
    }

    /// Whether it leaves a player to choose how many tiles are large.
    pub fn needs_picks(&self) -> bool {
        (self.large, self.junior, &self.tiles, self.technique) == (None, None, &None, None)
            && self.answer != AnswerForm::Brackets
    }

    fn any_puzzle(&self, rng: &mut SeededRng) -> Result<Puzzle, DealRefusal> {
        let (tiles, target) = match &self.tiles {
            Some(tiles) => {
                (tiles.clone(), self.target_for(tiles, rng).ok_or(DealRefusal::NoTargetFits)?)
            }
            None => (self.draw(rng).or_else(|| self.try_each_selection(rng)))
                .ok_or(DealRefusal::NoTilesFit)?,
        };
        Puzzle::new(&tiles, target, self.operations).map_err(DealRefusal::Puzzle)
    }

    fn check_settings(&self) -> Result<(), DealRefusal> {
        let tiles = self.tiles.as_deref();
        tiles.map_or(Ok(()), puzzle::check_tiles).map_err(DealRefusal::Puzzle)?;
        self.target.map_or(Ok(()), puzzle::check_target).map_err(DealRefusal::Puzzle)?;
        let count = tiles.map_or(self.tile_count(), <[u64]>::len) as u32;
        let count =
            if self.junior.is_some() && tiles.is_none() { junior::MOST_TILES } else { count };
        let found = tiles.map(large_count);
        let only_small =
            self.large == Some(0) && (self.junior, self.target, tiles) == (None, None, None);
        Err(match *self {
            Self { large: Some(large), .. } if !Self::LARGE.contains(&large) => {
                DealRefusal::Large(large)
            }
            Self { needs: Some(needs), .. } if !Self::NEEDS.contains(&needs) => {
                DealRefusal::Needs(needs)
            }
            Self { junior: Some(highest), .. } if !Self::JUNIOR.contains(&highest) => {
                DealRefusal::Junior(highest)
            }
            Self { junior: Some(_), large: Some(1..), .. } => DealRefusal::JuniorWithLarge,
            Self { junior: Some(highest), target: Some(target), .. } if target > highest => {
                DealRefusal::TargetAboveJunior { target, highest }
            }
            Self { needs: Some(needs), .. } if needs > count => {
                DealRefusal::TooFewTiles { needs, tiles: count }
            }
            Self { large: Some(large), .. }
                if let Some(found) = found
                    && found != large =>
            {
                DealRefusal::LargeDiffers { found }
            }
            Self { technique: Some(technique), .. } => {
                let is_own = (self.junior, self.target, tiles) != (None, None, None);
                if !is_own && self.answer != AnswerForm::Brackets {
                    return self.check_technique(technique);
                }
                DealRefusal::TechniqueWithOwnPuzzle
            }
            Self { answer: AnswerForm::Brackets, .. } => return self.check_row(),
            Self { operations: Operations::AddSubtract, .. } if only_small => {
                DealRefusal::SmallTilesAddUpShort
            }
            Self { needs: Some(2), .. } if only_small => DealRefusal::TwoSmallTiles,
            _ => return Ok(()),
        })
    }

    fn tile_count(&self) -> usize {
        self.junior.map_or(6, |highest| junior::tile_count(highest, self.needs))
    }

    fn draw(&self, rng: &mut SeededRng) -> Option<(Vec<u64>, u64)> {
        let large = self.junior.map_or(self.large, |_| Some(0));
        for _ in 0..DRAWS {
            let large = large.map(|large| large as usize).or_else(|| rng.weighted(&LARGE_WEIGHTS));
            let tiles = selection::draw(self.tile_count(), large?, rng);
            if let Some(target) = self.target_for(&tiles, rng) {
                return Some((tiles, target));
            }
        }
        None
    }

    fn try_each_selection(&self, rng: &mut SeededRng) -> Option<(Vec<u64>, u64)> {
        let large = self.junior.map_or(self.large, |_| Some(0));
        let mut selections = selection::selections_of(self.tile_count());
        selections.retain(|tiles| large.is_none_or(|large| large == large_count(tiles)));
        rng.shuffle(&mut selections);
        selections.into_iter().find_map(|mut tiles| {
            tiles.reverse();
            self.target_for(&tiles, rng).map(|target| (tiles, target))
        })
    }

    fn target_for(&self, tiles: &[u64], rng: &mut SeededRng) -> Option<u64> {
        let any_will_do = self.show_rules && self.needs.is_none();
        if let Some(target) = self.target {
            let fits = any_will_do
                || (self.tiles.is_some() && self.needs.is_none())
                || (target <= self.ceiling(tiles)
                    && Search::new(tiles, self.operations)
                        .shortest([target].into_iter(), self.needs.unwrap_or(6))
                        .is_some_and(|method| self.suits(tiles, target, method.tile_count())));
            return fits.then_some(target);
        }
        let usual = self.junior.map_or(SHOW_TARGETS, |top| junior::targets(top, self.operations));
        // Entered tiles may be too small or too few for the usual targets.
        let wider = self.tiles.as_ref().map(|_| 1..=self.junior.unwrap_or(*Puzzle::TARGETS.end()));
        [usual].into_iter().chain(wider).find_map(|range| {
            let mut targets: Vec<u64> = range.clone().collect();
            if !any_will_do {
                let reach = Reach::new(tiles, self.operations, *range.end());
                targets.retain(|&target| {
                    reach.fewest_tiles(target).is_some_and(|needs| self.suits(tiles, target, needs))
                });
            } else if self.operations == Operations::AddSubtract {
                targets.retain(|&target| target <= tiles.iter().sum());
            }
            rng.pick(&targets).copied()
        })
    }

    /// A bound on what the tiles make. It spares a refusal thousands of searches.
    fn ceiling(&self, tiles: &[u64]) -> u64 {
        match self.operations {
            Operations::AddSubtract => tiles.iter().sum(),
            Operations::All => tiles.iter().map(|&tile| tile.max(2)).product(),
        }
    }

    /// Whether a target that `needs` so many of the tiles is the kind asked for.
    fn suits(&self, tiles: &[u64], target: u64, needs: u32) -> bool {
        if !self.needs.map_or(needs > 1, |asked| asked == needs) {
            return false;
        }
        let (Some(highest), None) = (self.junior, &self.tiles) else { return true };
        // Three steps that mix all four operations are too many for a child, unless asked for.
        let long = needs == junior::MOST_TILES && self.operations == Operations::All;
        (!long || self.needs.is_some() || self.target.is_some())
            && junior::is_gentle(tiles, target, needs - 1, highest, self.operations)
    }
}
