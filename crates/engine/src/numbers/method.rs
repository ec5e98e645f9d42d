use std::{fmt, sync::Arc};

use super::{Operation, Step, brackets};

/// A legal way to make a value from tiles.
///
/// Prints as one expression with few brackets, such as `(100 + 3) × 7 − 2`, which
/// [`Puzzle::check`](super::Puzzle::check) reads back to the same value and tiles.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Method {
    value: u64,
    last: Option<Arc<(Method, Operation, Method)>>,
    /// Where the brackets are the point, it prints in the order that it was written.
    keeps_order: bool,
}

/// One part of a sum or product, with the operation that brings it in.
pub(super) type Term<'a> = (Operation, &'a Method);

impl Method {
    pub fn value(&self) -> u64 {
        self.value
    }

    pub fn tile_count(&self) -> u32 {
        self.last().map_or(1, |(left, _, right)| left.tile_count() + right.tile_count())
    }

    /// The tiles that it uses, from left to right.
    pub fn tiles(&self) -> Vec<u64> {
        self.last()
            .map_or(vec![self.value], |(left, _, right)| [left.tiles(), right.tiles()].concat())
    }

    /// The steps in working order; none if the method is a single tile.
    pub fn steps(&self) -> Vec<Step> {
        let Some((left, operation, right)) = self.last() else { return Vec::new() };
        let mut steps = left.steps();
        steps.extend(right.steps());
        steps.push(Step { left: left.value, operation, right: right.value, result: self.value });
        steps
    }

    pub(super) fn tile(value: u64) -> Self {
        Self { value, last: None, keeps_order: false }
    }

    pub(super) fn in_its_own_order(self) -> Self {
        Self { keeps_order: true, ..self }
    }

    /// The caller has checked that the step is legal and gives `value`.
    pub(super) fn join(left: Self, operation: Operation, right: Self, value: u64) -> Self {
        Self { value, last: Some(Arc::new((left, operation, right))), keeps_order: false }
    }

    pub(super) fn last(&self) -> Option<(&Self, Operation, &Self)> {
        self.last.as_deref().map(|(left, operation, right)| (left, *operation, right))
    }

    /// The outermost sum or product with its brackets opened: `a − (b − c)` gives `+a −b +c`.
    pub(super) fn terms(&self) -> Vec<Term<'_>> {
        let mut terms = Vec::with_capacity(6);
        if let Some((_, last, _)) = self.last() {
            self.open(if last.is_inverse() { last.opposite() } else { last }, &mut terms);
        }
        terms
    }

    fn open<'a>(&'a self, outer: Operation, terms: &mut Vec<Term<'a>>) {
        match self.last() {
            Some((left, inner, right)) if inner.makes_sum() == outer.makes_sum() => {
                left.open(outer, terms);
                right.open(if inner.is_inverse() { outer.opposite() } else { outer }, terms);
            }
            _ => terms.push((outer, self)),
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.keeps_order {
            return f.write_str(&brackets::written(&self.tiles(), &self.signs(), &self.pairs()));
        }
        let mut terms = self.terms();
        if terms.is_empty() {
            return write!(f, "{}", self.value);
        }
        let mut so_far = None;
        // A term that would give a negative or a fraction waits its turn: `5 − (7 − 4)` prints as
        // `5 + 4 − 7`. One always fits, since the whole is a positive whole number.
        while let Some((index, value)) =
            terms.iter().enumerate().find_map(|(index, (operation, term))| match so_far {
                None => Some((index, term.value)),
                Some(value) => Some((index, operation.apply(value, term.value)?)),
            })
        {
            let (operation, term) = terms.remove(index);
            if so_far.replace(value).is_some() {
                write!(f, " {} ", operation.sign())?;
            }
            if term.last.is_some() && !operation.makes_sum() {
                write!(f, "({term})")?;
            } else {
                write!(f, "{term}")?;
            }
        }
        Ok(())
    }
}
