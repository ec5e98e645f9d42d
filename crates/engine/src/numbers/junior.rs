//! What makes a puzzle suit ages 6 to 9.

use std::ops::RangeInclusive;

use super::{Operation, Operations};

pub(super) const MOST_TILES: u32 = 4;

pub(super) fn tile_count(highest: u64, needs: Option<u32>) -> usize {
    if highest == 20 && needs != Some(MOST_TILES) { 3 } else { MOST_TILES as usize }
}

/// Each level starts well above the one before, as far as small tiles allow: four add up to 38.
pub(super) fn targets(highest: u64, operations: Operations) -> RangeInclusive<u64> {
    let lowest = match (highest, operations) {
        (20, _) => 5,
        (_, Operations::AddSubtract) => 15,
        _ => highest * 2 / 5,
    };
    lowest..=highest
}

/// Whether `steps` steps can make `target` without passing `highest` or leaving the times tables.
pub(super) fn is_gentle(
    numbers: &[u64],
    target: u64,
    steps: u32,
    highest: u64,
    operations: Operations,
) -> bool {
    if steps == 0 {
        return numbers.contains(&target);
    }
    let places = 0..numbers.len();
    let pairs = places.clone().flat_map(|a| places.clone().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a != b).any(|(a, b)| {
        let (left, right) = (numbers[a], numbers[b]);
        operations.list().iter().any(|&operation| {
            let Some(result) = operation.apply(left, right) else { return false };
            let largest_factor = match operation {
                Operation::Multiply => left.max(right),
                Operation::Divide => right.max(result),
                Operation::Add | Operation::Subtract => 0,
            };
            let mut rest = numbers.to_vec();
            rest[a] = result;
            rest.swap_remove(b);
            result <= highest
                && largest_factor <= 10
                && is_gentle(&rest, target, steps - 1, highest, operations)
        })
    })
}
