//! Numbers and signs in a row, and what each placing of brackets makes of them.

use super::{Method, Operation, Operations, Puzzle, Step};

/// Brackets round the numbers at these two places in a row, and all between.
pub type Pair = (usize, usize);

/// What the hints can say about where a pupil has put the brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BracketHint {
    Reached,
    /// Three stages: what it makes as it stands; the `last` step; the pair to add or take off.
    Change {
        makes: Option<u64>,
        last: Step,
        pair: Pair,
        is_to_add: bool,
    },
}

impl Puzzle {
    /// Every way to bracket the row that makes the target, with the fewest pairs first.
    pub(super) fn placings(&self) -> Option<Vec<Method>> {
        let all = bracketings(self.tiles(), Signs::Given(self.signs()?), Some(self.target()));
        let mut ranked: Vec<Method> = Vec::new();
        for method in all.into_iter().map(Method::in_its_own_order) {
            let pairs = method.pairs().len();
            ranked.insert(ranked.partition_point(|other| other.pairs().len() <= pairs), method);
        }
        Some(ranked)
    }

    /// The row with these brackets. It is blank unless the puzzle is one of placing brackets.
    pub fn row_with(&self, pairs: &[Pair]) -> String {
        self.signs().map(|signs| written(self.tiles(), signs, pairs)).unwrap_or_default()
    }

    /// The numbers and signs that a pair of brackets would go round.
    pub fn part_of_row(&self, (first, last): Pair) -> String {
        let part =
            || Some(written(self.tiles().get(first..=last)?, self.signs()?.get(first..last)?, &[]));
        part().unwrap_or_default()
    }

    /// Puts a pair of brackets into `text`, in place of any that it crosses, or takes it out.
    pub fn toggle_pair(&self, text: &str, (one, other): Pair) -> String {
        let (first, last) = (one.min(other), one.max(other));
        let mut pairs = self.pairs_in(text).unwrap_or_default();
        if pairs.contains(&(first, last)) {
            pairs.retain(|&pair| pair != (first, last));
        } else if first < last && last < self.tiles().len() {
            let crosses = |a: Pair, b: Pair| a.0 < b.0 && b.0 <= a.1 && a.1 < b.1;
            pairs.retain(|&pair| !crosses(pair, (first, last)) && !crosses((first, last), pair));
            pairs.push((first, last));
        }
        self.row_with(&pairs)
    }

    /// It leads to the placing that is fewest changes from the one in `text`.
    pub fn bracket_hint(&self, text: &str) -> Option<BracketHint> {
        let pairs = self.pairs_in(text).unwrap_or_default();
        let makes = self.check(&self.row_with(&pairs)).ok().map(|method| method.value());
        if makes == Some(self.target()) {
            return Some(BracketHint::Reached);
        }
        let changes = |method: &Method| {
            let spans = method.spans();
            let wrong = pairs.iter().filter(|pair| spans.iter().all(|span| span.0 != **pair));
            let missing = method.pairs().into_iter().filter(|pair| !pairs.contains(pair));
            wrong.map(|&pair| (pair, false)).chain(missing.map(|pair| (pair, true))).collect()
        };
        let all = self.placings()?.into_iter().map(|method| (changes(&method), method));
        let (changes, method): (Vec<_>, _) = all.min_by_key(|it: &(Vec<_>, _)| it.0.len())?;
        let &(pair, is_to_add) = changes.first()?;
        Some(BracketHint::Change { makes, last: method.steps().pop()?, pair, is_to_add })
    }
}

#[derive(Clone, Copy)]
pub(super) enum Signs<'a> {
    Given(&'a [Operation]),
    Any(Operations),
}

/// Every legal method that has these numbers in this order, and makes `goal` if there is one.
pub(super) fn bracketings(numbers: &[u64], signs: Signs, goal: Option<u64>) -> Vec<Method> {
    if let &[number] = numbers {
        return vec![Method::tile(number)];
    }
    let mut found = Vec::new();
    for cut in (1..numbers.len()).rev() {
        let (before, between, after) = match signs {
            Signs::Given(all) => {
                (Signs::Given(&all[..cut - 1]), &all[cut - 1..cut], Signs::Given(&all[cut..]))
            }
            Signs::Any(operations) => (signs, operations.list(), signs),
        };
        let rights = bracketings(&numbers[cut..], after, None);
        for left in bracketings(&numbers[..cut], before, None) {
            for right in &rights {
                for &operation in between {
                    let value = operation.apply(left.value(), right.value());
                    if let Some(value) = value.filter(|&value| goal.is_none_or(|it| it == value)) {
                        found.push(Method::join(left.clone(), operation, right.clone(), value));
                    }
                }
            }
        }
    }
    found
}

/// The legal value of a row with no brackets.
pub(super) fn plain_value(numbers: &[u64], signs: &[Operation]) -> Option<u64> {
    let Some(last) = signs.len().checked_sub(1) else { return numbers.first().copied() };
    let cut = signs.iter().rposition(|sign| sign.makes_sum()).unwrap_or(last);
    let left = plain_value(&numbers[..=cut], &signs[..cut])?;
    signs[cut].apply(left, plain_value(&numbers[cut + 1..], &signs[cut + 1..])?)
}

pub(super) fn written(numbers: &[u64], signs: &[Operation], pairs: &[Pair]) -> String {
    let mut text = String::new();
    for (place, number) in numbers.iter().enumerate() {
        text.extend(pairs.iter().filter(|pair| pair.0 == place).map(|_| '('));
        text += &number.to_string();
        text.extend(pairs.iter().filter(|pair| pair.1 == place).map(|_| ')'));
        text.extend(signs.get(place).into_iter().flat_map(|sign| [' ', sign.sign(), ' ']));
    }
    text
}

impl Method {
    /// Its signs, in the order that they stand between its [tiles](Self::tiles).
    pub(super) fn signs(&self) -> Vec<Operation> {
        let Some((left, operation, right)) = self.last() else { return Vec::new() };
        [left.signs(), vec![operation], right.signs()].concat()
    }

    /// The brackets that it needs if it is written in its own order.
    pub(super) fn pairs(&self) -> Vec<Pair> {
        self.spans().into_iter().filter(|span| span.1).map(|span| span.0).collect()
    }

    /// The places that each step covers, in working order, and whether it needs brackets.
    pub(super) fn spans(&self) -> Vec<(Pair, bool)> {
        let Some((left, operation, right)) = self.last() else { return Vec::new() };
        let mut spans = Vec::new();
        for (side, from) in [(left, 0), (right, left.tile_count() as usize)] {
            let moved = |((first, last), needs)| ((first + from, last + from), needs);
            spans.extend(side.spans().into_iter().map(moved));
            if let (Some((_, inner, _)), Some(span)) = (side.last(), spans.last_mut()) {
                span.1 = operation.needs_brackets_round(inner, from > 0);
            }
        }
        spans.push(((0, self.tile_count() as usize - 1), false));
        spans
    }
}
