//! The values that each subset of the tiles makes.

use std::{hint::select_unpredictable, ops::Range};

use super::subsets::{Family, Subset};
use crate::numbers::Operations;

/// Values below this have a place each in the index. Larger ones share as many places again.
const SMALL: u64 = 1024;

/// Places in the table that catches repeats. The few that slip through only cost time.
const REPEATS: usize = 1024;

pub struct Values {
    pub operations: Operations,
    pub all_tiles: Subset,
    /// The tiles, which are in order, that equal the one before.
    twins: Subset,
    /// For each subset, a bound on anything its tiles make.
    pub ceilings: [u64; 64],
    list: Vec<u64>,
    /// Where the values of each subset start and end in `list`.
    spans: [(u32, u32); 64],
    /// For each value, the subsets that make it. Of two equal tiles only the first is named.
    makers: [Family; 2 * SMALL as usize],
}

/// What one step makes of two values, with 0 where the step is not allowed.
///
/// The same list solves `a = b ○ x` and `a = x ○ b` for `x`, so it serves both directions. Only
/// backwards can the product overflow, and then no tiles could make it.
#[inline(always)]
pub fn results(a: u64, b: u64, operations: Operations) -> [u64; 4] {
    let (high, low) = (select_unpredictable(a > b, a, b), select_unpredictable(a > b, b, a));
    if operations == Operations::AddSubtract {
        return [high + low, high - low, 0, 0];
    }
    let quotient = select_unpredictable(high % low == 0, high / low, 0);
    [high + low, high - low, high.checked_mul(low).unwrap_or(0), quotient]
}

impl Values {
    /// The values of every subset of up to `most` tiles, using all the tiles of the subset.
    pub fn new(tiles: &[u64], operations: Operations, most: u32) -> Self {
        let mut values = Self {
            operations,
            all_tiles: (1 << tiles.len()) - 1,
            twins: 0,
            ceilings: [1; 64],
            list: Vec::with_capacity(1024),
            spans: [(0, 0); 64],
            makers: [Family::default(); 2 * SMALL as usize],
        };
        let mut sorted = Vec::with_capacity(tiles.len());
        for &tile in tiles {
            sorted.insert(sorted.partition_point(|&other| other > tile), tile);
        }
        for index in 1..sorted.len() {
            values.twins |= usize::from(sorted[index] == sorted[index - 1]) << index;
        }
        for subset in 1..=values.all_tiles {
            let tile = sorted[subset.trailing_zeros() as usize];
            let others = values.ceilings[subset & (subset - 1)];
            // Multiplying makes the most of any number but 1, and adding 1 at most doubles.
            values.ceilings[subset] = others * tile.max(2);
        }
        let mut latest = [0; REPEATS];
        for size in 1..=most {
            for subset in Family::within(values.all_tiles, size) {
                let first_twins = values.first_twins(subset);
                if first_twins != subset {
                    values.spans[subset] = values.spans[first_twins];
                    continue;
                }
                let start = values.list.len() as u32;
                if size == 1 {
                    values.list.push(sorted[subset.trailing_zeros() as usize]);
                }
                for part in values.splits(subset) {
                    values.add_results(subset, part, &mut latest);
                }
                // Index the new values, and leave `latest` clean for the next subset.
                for &value in &values.list[start as usize..] {
                    values.makers[place(value)].insert(subset);
                    latest[(value % REPEATS as u64) as usize] = 0;
                }
                values.spans[subset] = (start, values.list.len() as u32);
            }
        }
        values
    }

    #[inline(always)]
    pub fn of(&self, subset: Subset) -> &[u64] {
        &self.list[self.span(subset)]
    }

    /// One of `among` that makes `value`.
    #[inline(always)]
    pub fn maker(&self, value: u64, among: Family) -> Option<Subset> {
        let mut likely = self.makers[place(value)] & among;
        if likely.is_empty() {
            return None;
        }
        likely.find(|&subset| value < SMALL || self.of(subset).contains(&value))
    }

    /// The different ways to take `size` of `tiles`. Of equal tiles the last are taken, so that
    /// what is left is a subset that the index names.
    #[inline(always)]
    pub fn parts(&self, tiles: Subset, size: u32) -> Family {
        let mut parts = Family::within(tiles, size);
        let mut twins = self.twins & tiles & tiles << 1;
        while twins != 0 {
            let twin = twins.trailing_zeros();
            parts = parts.without(Family::holding(twin - 1).without(Family::holding(twin)));
            twins &= twins - 1;
        }
        parts
    }

    /// The smaller part of each way to split `tiles` in two.
    pub fn splits(&self, tiles: Subset) -> Family {
        let count = tiles.count_ones();
        (1..=count / 2).fold(Family::default(), |all, size| all | self.sides(tiles, size, count))
    }

    /// The `parts` worth trying as the smaller side of a method that takes `count` of `tiles`.
    #[inline(always)]
    pub fn sides(&self, tiles: Subset, size: u32, count: u32) -> Family {
        let parts = self.parts(tiles, size);
        // Two halves come up twice, once each way round.
        let halves = 2 * size == count && count == tiles.count_ones();
        if halves { parts & Family::holding(tiles.ilog2()) } else { parts }
    }

    /// The subset with the same numbers as `subset` that the index names.
    pub fn first_twins(&self, mut subset: Subset) -> Subset {
        loop {
            let movable = subset & self.twins & !(subset << 1);
            if movable == 0 {
                return subset;
            }
            subset ^= movable | movable >> 1;
        }
    }

    fn add_results(&mut self, subset: Subset, part: Subset, latest: &mut [u64; REPEATS]) {
        let (small, large) = (self.span(part), self.span(subset ^ part));
        let start = self.list.len();
        self.list.resize(start + 4 * small.len() * large.len(), 0);
        let (known, new) = self.list.split_at_mut(start);
        let mut count = 0;
        for &a in &known[small] {
            for &b in &known[large.clone()] {
                for value in results(a, b, self.operations) {
                    // Whether a value is new is a toss-up, so write first and avoid the branch.
                    let latest = &mut latest[(value % REPEATS as u64) as usize];
                    new[count] = value;
                    count += usize::from((value > 0) & (*latest != value));
                    *latest = value;
                }
            }
        }
        self.list.truncate(start + count);
    }

    #[inline(always)]
    fn span(&self, subset: Subset) -> Range<usize> {
        let (start, end) = self.spans[subset % 64];
        start as usize..end as usize
    }
}

#[inline(always)]
fn place(value: u64) -> usize {
    value.min(SMALL + value % SMALL) as usize
}
