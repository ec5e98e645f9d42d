//! Puzzles for practising one technique.

use super::{Deal, DealRefusal, LARGE_WEIGHTS, SHOW_TARGETS};
use crate::SeededRng;
use crate::numbers::forecast::HIGHEST_JUNIOR;
use crate::numbers::solver::Search;
use crate::numbers::{Method, Operations, Puzzle, Reach, Technique, selection};

/// Targets to try with each draw of tiles.
const TRIES: usize = 8;
/// Far more draws than the rarest kind that is offered has ever taken.
const DRAWS: u32 = 5000;

/// For 0 to 4 large tiles, the `needs` for which at least one puzzle in 200 calls for the
/// technique. Any rarer kind would take too long to deal.
fn offered(technique: Technique) -> [&'static [u32]; 5] {
    const ANY: [u32; 5] = [2, 3, 4, 5, 6];
    match technique {
        Technique::Add => [&[], &[2, 3], &[2, 3, 4], &[2, 3, 4, 5], &[2, 3, 4, 5]],
        Technique::Adjust => [&[], &ANY, &ANY, &ANY, &ANY],
        Technique::Multiplier => [&[], &ANY[1..], &ANY[1..], &ANY[2..], &ANY[2..]],
        Technique::Split => [&[], &ANY[1..], &ANY[1..], &ANY[1..], &ANY[1..]],
        Technique::Factors => [&ANY[1..], &[5, 6], &[5, 6], &[5, 6], &[5, 6]],
        Technique::Small => [&ANY[1..], &[6], &[], &[], &[]],
    }
}

impl Deal {
    pub(super) fn check_technique(&self, technique: Technique) -> Result<(), DealRefusal> {
        let is_allowed = self.operations == Operations::All || technique == Technique::Add;
        let is_offered = is_allowed && self.large_weights(technique) != [0; 5];
        is_offered.then_some(()).ok_or(DealRefusal::TechniqueTooRare)
    }

    pub(super) fn for_technique(
        &self,
        technique: Technique,
        rng: &mut SeededRng,
    ) -> Option<Puzzle> {
        let weights = self.large_weights(technique);
        for _ in 0..DRAWS {
            let large = rng.weighted(&weights)?;
            let tiles = selection::draw(6, large, rng);
            let reach = Reach::new(&tiles, self.operations, *SHOW_TARGETS.end());
            let needs = *rng.pick(&self.needs_among(offered(technique)[large]))?;
            let targets: Vec<u64> =
                SHOW_TARGETS.filter(|&target| reach.fewest_tiles(target) == Some(needs)).collect();
            let search = Search::new(&tiles, self.operations);
            let tried: Vec<u64> = (0..TRIES).filter_map(|_| rng.pick(&targets).copied()).collect();
            if let Some(&target) =
                tried.iter().find(|&&it| calls_for(&search, it, needs, technique))
            {
                return Puzzle::new(&tiles, target, self.operations).ok();
            }
        }
        None
    }

    fn large_weights(&self, technique: Technique) -> [u32; 5] {
        [0, 1, 2, 3, 4].map(|large| {
            let is_wanted = self.large.is_none_or(|asked| asked as usize == large);
            let is_offered = !self.needs_among(offered(technique)[large]).is_empty();
            if is_wanted && is_offered { LARGE_WEIGHTS[large] } else { 0 }
        })
    }

    /// Left to chance, a puzzle takes three to five tiles. Two teach nothing, and six hide the idea.
    fn needs_among(&self, offered: &[u32]) -> Vec<u32> {
        let is_wanted = |needs: &u32| self.needs.map_or((3..=5).contains(needs), |it| it == *needs);
        offered.iter().copied().filter(is_wanted).collect()
    }
}

/// Whether `technique` makes the target with the fewest tiles, and no easier one makes it at all.
/// The forecast's weights play no part, so refitting them changes no seed's puzzle.
fn calls_for(search: &Search, target: u64, needs: u32, technique: Technique) -> bool {
    (needs..=6).all(|count| {
        let methods = search.solutions([target].into_iter(), count..=count);
        let easiest = methods.iter().map(Method::technique).min();
        easiest.map_or(count > needs, |it| it == technique || count > needs && it > technique)
    })
}

impl Puzzle {
    /// The same with only the tiles of its natural way, and `spare` others, so that there is less
    /// to look through.
    pub fn trimmed(&self, spare: usize) -> Self {
        let (mut needed, mut spare) = (self.natural().tiles(), spare);
        let mut tiles = self.tiles().to_vec();
        tiles.retain(|tile| match needed.iter().position(|it| it == tile) {
            Some(place) => needed.swap_remove(place) > 0,
            None => spare.checked_sub(1).inspect(|&left| spare = left).is_some(),
        });
        Self::new(&tiles, self.target(), self.operations()).unwrap_or_else(|_| self.clone())
    }

    /// A puzzle with the same way through it, and other small tiles and target.
    pub fn changed(&self, rng: &mut SeededRng) -> Option<Self> {
        let natural = self.natural();
        let is_junior = |target| target <= HIGHEST_JUNIOR;
        (0..60).find_map(|_| {
            let nudge = |&tile: &u64| match tile {
                ..=10 => (tile + u64::from(rng.below(5))).saturating_sub(2).clamp(1, 10),
                _ => tile,
            };
            let tiles: Vec<u64> = self.tiles().iter().map(nudge).collect();
            let mut swaps: Vec<_> = self.tiles().iter().copied().zip(tiles.clone()).collect();
            let target = with_tiles(&natural, &mut swaps)?;
            let has_triple = tiles.iter().any(|a| tiles.iter().filter(|&b| a == b).count() > 2);
            let is_alike = target != self.target()
                && is_junior(target) == is_junior(self.target())
                && target <= (2 * self.target()).min(*SHOW_TARGETS.end());
            let changed = Self::new(&tiles, target, self.operations()).ok()?;
            let way = (is_alike && !has_triple).then(|| changed.natural())?;
            ((way.technique(), way.tile_count()) == (natural.technique(), natural.tile_count()))
                .then_some(changed)
        })
    }
}

/// What a method makes once each of its tiles has been swapped for another.
fn with_tiles(method: &Method, swaps: &mut Vec<(u64, u64)>) -> Option<u64> {
    match method.last() {
        Some((left, sign, right)) => {
            sign.apply(with_tiles(left, swaps)?, with_tiles(right, swaps)?)
        }
        None => Some(swaps.remove(swaps.iter().position(|swap| swap.0 == method.value())?).1),
    }
}
