//! The solver. `docs/numbers-solver.md` explains the approach and gives its speed.

mod arrange;
mod reach;
mod search;
mod solutions;
mod subsets;
mod values;

pub(super) use arrange::factor_effort;
pub use reach::Reach;
pub(super) use search::Search;

use super::{Method, Puzzle};

/// Up to this distance, searching for single values is quicker than listing every value.
const NEAR: u64 = 1;

impl Puzzle {
    /// A method for the value nearest the target, with the fewest tiles; the lower value on a tie.
    ///
    /// This is the quick one, for marking. Show people [`friendliest`](Self::friendliest).
    pub fn nearest(&self) -> Method {
        let search = Search::new(self.tiles(), self.operations());
        (0..=NEAR)
            .find_map(|distance| search.shortest(self.values_at(distance), 6))
            .or_else(|| search.shortest(self.nearest_value().into_iter(), 6))
            .expect("a tile is a value")
    }

    /// As near and as short as [`nearest`](Self::nearest), with the easiest arithmetic.
    pub fn friendliest(&self) -> Method {
        if let Some(placing) = self.placings().and_then(|all| all.into_iter().next()) {
            return placing;
        }
        let nearest = self.nearest();
        let goals = self.values_at(self.distance(nearest.value()));
        let search = Search::new(self.tiles(), self.operations());
        search.shortest_solutions(goals).into_iter().next().unwrap_or(nearest)
    }

    /// Every really different way to come nearest the target: shortest first, then friendliest.
    ///
    /// Methods that only reorder or regroup a sum or a product count as one. Methods with padding,
    /// such as `× 1` or `+ 3 − 3`, are left out.
    pub fn solutions(&self) -> Vec<Method> {
        if let Some(placings) = self.placings() {
            return placings;
        }
        let goals = self.values_at(self.distance(self.nearest().value()));
        Search::new(self.tiles(), self.operations()).solutions(goals, 1..=6)
    }

    /// Every value up to `highest` (20,000 at most) that the tiles make, whatever the target.
    pub fn reach(&self, highest: u64) -> Reach {
        Reach::new(self.tiles(), self.operations(), highest.min(20_000))
    }

    fn nearest_value(&self) -> Option<u64> {
        let closest_tile = self.tiles().iter().map(|&tile| self.distance(tile)).min()?;
        let reach = self.reach(self.target() + closest_tile);
        let with_count = |value| Some((reach.fewest_tiles(value)?, value));
        let at = |distance| self.values_at(distance).filter_map(with_count).min();
        (0..=closest_tile).find_map(at).map(|(_, value)| value)
    }
}

impl Method {
    /// With each sum and product in its easiest order, so that two methods that differ only in
    /// order and grouping come out equal.
    pub fn in_easiest_order(&self) -> Self {
        arrange::arranged(self, self.value())
    }
}
