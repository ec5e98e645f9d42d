//! Working backwards from a value until three tiles or fewer can finish it.

use super::{
    subsets::{Family, Subset},
    values::{Values, results},
};
use crate::numbers::{Method, Operations};

/// The last step of any method has a side of three tiles or fewer, so these are all it takes.
const LISTED: u32 = 3;

pub struct Search {
    pub(super) values: Values,
}

impl Search {
    /// For up to six tiles, or results made from them.
    pub fn new(tiles: &[u64], operations: Operations) -> Self {
        Self { values: Values::new(tiles, operations, LISTED) }
    }

    /// A method for one of `goals` with the fewest tiles, if `most` are enough.
    pub fn shortest(&self, goals: impl Iterator<Item = u64> + Clone, most: u32) -> Option<Method> {
        let tiles = self.values.all_tiles;
        (1..=most.min(tiles.count_ones()))
            .find_map(|count| goals.clone().find_map(|goal| self.find(goal, tiles, count)))
    }

    /// A method for `goal` that uses exactly `count` of the `free` tiles.
    fn find(&self, goal: u64, free: Subset, count: u32) -> Option<Method> {
        let values = &self.values;
        if count == 1 {
            return values.maker(goal, Family::within(free, 1)).map(|_| Method::tile(goal));
        }
        let free =
            if count <= LISTED { values.maker(goal, Family::within(free, count))? } else { free };
        for size in 1..=count / 2 {
            for part in values.sides(free, size, count) {
                let (rest, rest_count) = (free ^ part, count - size);
                for &value in values.of(part) {
                    for needed in results(goal, value, values.operations) {
                        if self.might_make(needed, rest, rest_count)
                            && let Some(other) = self.find(needed, rest, rest_count)
                        {
                            let method = self.find(value, values.first_twins(part), size)?;
                            return self.join(method, other, goal);
                        }
                    }
                }
            }
        }
        None
    }

    /// Exact for listed subsets. For larger ones it only rules out what is far too high.
    #[inline(always)]
    pub(super) fn might_make(&self, value: u64, free: Subset, count: u32) -> bool {
        if count <= LISTED {
            self.values.maker(value, Family::within(free, count)).is_some()
        } else {
            value > 0 && value <= self.values.ceilings[free]
        }
    }

    fn join(&self, a: Method, b: Method, goal: u64) -> Option<Method> {
        let (high, low) = if a.value() >= b.value() { (a, b) } else { (b, a) };
        let mut operations = self.values.operations.list().iter();
        let operation = operations.find(|it| it.apply(high.value(), low.value()) == Some(goal))?;
        Some(Method::join(high, *operation, low, goal))
    }
}
