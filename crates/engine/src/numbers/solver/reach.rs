use std::hint::select_unpredictable;

use super::{
    subsets::{Family, Subset},
    values::{Values, results},
};
use crate::numbers::Operations;

/// Which values some tiles make, and how many of the tiles each takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    /// By value, with 0 for out of reach.
    fewest: Vec<u8>,
}

impl Reach {
    /// `None` if the tiles cannot make `value`, or it is above the highest asked for.
    pub fn fewest_tiles(&self, value: u64) -> Option<u32> {
        let fewest = *self.fewest.get(usize::try_from(value).ok()?)?;
        (fewest > 0).then_some(fewest.into())
    }

    pub(in crate::numbers) fn new(tiles: &[u64], operations: Operations, highest: u64) -> Self {
        let values = Values::new(tiles, operations, LISTED);
        let (all, count) = (values.all_tiles, tiles.len() as u32);
        let mut marks = Marks::new(highest);
        if count == 6 {
            mark_five_and_six(&values, &mut marks);
        } else if count == 5 {
            each_result(&values, all, values.splits(all), |value| marks.set(value, 5));
        }
        for size in (1..=LISTED).rev() {
            for subset in values.parts(all, size) {
                values.of(subset).iter().for_each(|&value| marks.set(value, size as u8));
            }
        }
        marks.0[0] = 0;
        marks.0.pop();
        Self { fewest: marks.0 }
    }
}

/// Five tiles make thousands of values, too many to be worth listing.
const LISTED: u32 = 4;

/// A tile count for each value. One spare place takes everything too high, which saves a branch.
struct Marks(Vec<u8>);

impl Marks {
    fn new(highest: u64) -> Self {
        Self(vec![0; highest as usize + 2])
    }

    #[inline(always)]
    fn set(&mut self, value: u64, tiles: u8) {
        let spare = self.0.len() - 1;
        self.0[select_unpredictable(value < spare as u64, value as usize, spare)] = tiles;
    }

    fn highest(&self) -> u64 {
        self.0.len() as u64 - 2
    }
}

fn mark_five_and_six(values: &Values, marks: &mut Marks) {
    let (all, highest) = (values.all_tiles, marks.highest());
    let paired = values.splits(all).without(Family::within(all, 1));
    each_result(values, all, paired, |value| marks.set(value, 6));
    let mut fives = Marks::new(highest);
    for last in values.parts(all, 1) {
        // Only division by the last tile can bring a value above `highest + tile` back in range.
        let (tile, five) = (values.of(last)[0], all ^ last);
        let divisor = Divisor::new(if values.operations == Operations::All { tile } else { 1 });
        let mut low = Marks::new(highest + tile);
        each_result(values, five, values.splits(five), |value| {
            low.set(value, 5);
            marks.set(divisor.divide(value), 6);
        });
        // Adding or taking away the tile slides the whole table along.
        let (low, tile) = (&low.0[..=low.highest() as usize], tile as usize);
        copy_marks(&low[tile..], &mut marks.0, 6);
        copy_marks(low, marks.0.get_mut(tile..).unwrap_or_default(), 6);
        // The tile less a value, a product, and the tile divided by a value all take small values.
        for value in (1..=tile.max(highest as usize / tile)).filter(|&value| low[value] > 0) {
            for six in results(tile as u64, value as u64, values.operations) {
                marks.set(six, 6);
            }
        }
        copy_marks(low, &mut fives.0, 5);
    }
    copy_marks(&fives.0, &mut marks.0, 5);
}

fn copy_marks(from: &[u8], to: &mut [u8], tiles: u8) {
    for (to, &from) in to.iter_mut().zip(from) {
        *to = if from > 0 { tiles } else { *to };
    }
}

/// Visits what one step makes of each of `parts` and the rest of `tiles`, noughts included.
#[inline(always)]
fn each_result(values: &Values, tiles: Subset, parts: Family, mut visit: impl FnMut(u64)) {
    for part in parts {
        for &a in values.of(part) {
            for &b in values.of(tiles ^ part) {
                for value in results(a, b, values.operations) {
                    visit(value);
                }
            }
        }
    }
}

/// Exact division as one multiplication, by the inverse modulo 2⁶⁴ of the divisor's odd part.
struct Divisor {
    inverse: u64,
    twos: u32,
}

impl Divisor {
    fn new(divisor: u64) -> Self {
        let twos = divisor.trailing_zeros();
        let odd = divisor >> twos;
        // An odd number is its own inverse to three bits, and each of Newton's steps doubles that.
        let refine = |x: u64, _| x.wrapping_mul(2_u64.wrapping_sub(odd.wrapping_mul(x)));
        Self { inverse: (0..5).fold(odd, refine), twos }
    }

    /// The quotient or, if there would be a remainder, something above `u64::MAX / divisor`.
    #[inline(always)]
    fn divide(&self, value: u64) -> u64 {
        value.wrapping_mul(self.inverse).rotate_right(self.twos)
    }
}
