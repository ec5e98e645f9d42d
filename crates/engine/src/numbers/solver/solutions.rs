//! Listing the really different methods for a value.

use std::ops::RangeInclusive;

use super::{
    Search,
    arrange::{arranged, effort},
    subsets::Subset,
    values::results,
};
use crate::numbers::{Method, Operation};

impl Search {
    /// The methods for any of `goals` that take the fewest tiles, friendliest first.
    pub fn shortest_solutions(&self, goals: impl Iterator<Item = u64> + Clone) -> Vec<Method> {
        let Some(shortest) = self.shortest(goals.clone(), 6) else { return Vec::new() };
        self.solutions(goals, shortest.tile_count()..=shortest.tile_count())
    }

    /// The same, and then those with one tile more. People hardly ever find a longer one.
    pub fn short_solutions(&self, goals: impl Iterator<Item = u64> + Clone) -> Vec<Method> {
        let Some(shortest) = self.shortest(goals.clone(), 6) else { return Vec::new() };
        let most = self.values.all_tiles.count_ones();
        self.solutions(goals, shortest.tile_count()..=most.min(shortest.tile_count() + 1))
    }

    pub fn solutions(
        &self,
        goals: impl Iterator<Item = u64> + Clone,
        counts: RangeInclusive<u32>,
    ) -> Vec<Method> {
        let mut solutions = Vec::new();
        for count in counts {
            let mut ranked: Vec<(u32, Method)> = Vec::new();
            for taken in self.values.parts(self.values.all_tiles, count) {
                let tiles = self.values.first_twins(taken);
                for method in goals.clone().flat_map(|goal| self.methods(goal, tiles)) {
                    let method = arranged(&method, method.value());
                    let entry = (effort(&method, method.value()), method);
                    // Equal tiles and equal terms leave a few repeats, which arrange alike.
                    if let Err(place) = ranked.binary_search(&entry) {
                        ranked.insert(place, entry);
                    }
                }
            }
            solutions.extend(ranked.into_iter().map(|(_, method)| method));
        }
        solutions
    }

    /// The methods in standard form and without padding that make `goal` from all of `tiles`.
    fn methods(&self, goal: u64, tiles: Subset) -> Vec<Method> {
        let (values, count) = (&self.values, tiles.count_ones());
        let mut found = Vec::new();
        if count == 1 && values.of(tiles) == [goal] {
            found.push(Method::tile(goal));
        }
        for part in values.splits(tiles) {
            let rest = tiles ^ part;
            let rest_count = rest.count_ones();
            // A side that is already the goal could only be padded out.
            for &value in values.of(part).iter().filter(|&&value| value != goal) {
                let needs = results(goal, value, values.operations);
                for (place, &needed) in needs.iter().enumerate() {
                    let hopeful = self.might_make(needed, rest, rest_count);
                    if !hopeful || needed == goal || needs[..place].contains(&needed) {
                        continue;
                    }
                    let others = self.methods(needed, rest);
                    if others.is_empty() {
                        continue;
                    }
                    for method in self.methods(value, values.first_twins(part)) {
                        for other in &others {
                            self.join_all(&method, other, goal, &mut found);
                        }
                    }
                }
            }
        }
        found
    }

    fn join_all(&self, a: &Method, b: &Method, goal: u64, found: &mut Vec<Method>) {
        let (high, low) = if a > b { (a, b) } else { (b, a) };
        for &operation in self.values.operations.list() {
            if operation.apply(high.value(), low.value()) == Some(goal)
                && is_standard(high, operation, low)
            {
                let method = Method::join(high.clone(), operation, low.clone(), goal);
                if !is_padded(&method) {
                    found.push(method);
                }
            }
        }
    }
}

/// Of all the ways to order and group one sum, the standard one adds its terms from high to low
/// and takes away the rest in one go: `(a + b + c) − (d + e)`. Products go likewise.
fn is_standard(left: &Method, operation: Operation, right: &Method) -> bool {
    let same_kind = |side: &Method| {
        let (_, inner, last_term) = side.last()?;
        (inner.makes_sum() == operation.makes_sum()).then_some((inner, last_term.value()))
    };
    match (same_kind(left), same_kind(right)) {
        (Some((inner, _)), _) | (_, Some((inner, _))) if inner.is_inverse() => false,
        _ if operation.is_inverse() => true,
        (left, right_terms) => {
            right_terms.is_none() && left.is_none_or(|(_, last_term)| last_term >= right.value())
        }
    }
}

/// Whether part of the outermost sum or product, or anything inside it, has the value of the whole.
fn is_padded(method: &Method) -> bool {
    let terms = method.terms();
    let is_sum = terms[0].0.makes_sum();
    let some_terms_suffice = (1..(1 << terms.len()) - 1).any(|chosen: u32| {
        // `a − b = whole` is tested as `a = whole + b`, which stays in whole numbers.
        let mut sides = [u128::from(!is_sum), u128::from(method.value())];
        for (index, (operation, term)) in terms.iter().enumerate() {
            if chosen >> index & 1 == 1 {
                let (side, term) = (&mut sides[usize::from(operation.is_inverse())], term.value());
                *side = if is_sum { *side + u128::from(term) } else { *side * u128::from(term) };
            }
        }
        sides[0] == sides[1]
    });
    some_terms_suffice || terms.iter().any(|(_, term)| passes_through(term, method.value()))
}

fn passes_through(method: &Method, value: u64) -> bool {
    method.value() == value || method.terms().iter().any(|(_, term)| passes_through(term, value))
}
