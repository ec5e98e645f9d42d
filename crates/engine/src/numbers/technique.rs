//! How good players think: the shape of a method, and the fact that leads to it.

use super::{Method, Operation, Operations, Puzzle};

/// Easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    /// `100 + 75 − 6`
    Add,
    /// `100 × 6 + 25 + 7`
    Adjust,
    /// `(7 + 5) × 25 − 3`
    Multiplier,
    /// `(75 + 3) × 8`
    Split,
    /// `(10 + 2) × 3 × 10`
    Factors,
    /// `9 × 8 × 7 + 4`
    Small,
}

/// Something to notice, which comes to [`value`](Self::value): the goal, or a number near it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// A number that is there already.
    Start(u64),
    Sum(u64, u64),
    /// `is_built` if `times` has still to be made.
    Multiple {
        big: u64,
        times: u64,
        is_built: bool,
    },
    /// `big × times` misses by lots of `times`, so `changed × times` is nearer.
    Split {
        big: u64,
        times: u64,
        changed: u64,
    },
    /// The larger first.
    Factors(u64, u64),
    Quotient(u64, u64),
}

/// A method as a main part, and whatever then adjusts it.
pub(super) struct Shape<'a> {
    pub technique: Technique,
    /// The whole of a product, or the largest term of a sum.
    pub main: &'a Method,
    /// The big tile that `main` multiplies, and what it has been changed to first.
    pub big: Option<(u64, u64)>,
}

/// Anything above this counts as a big tile.
const HIGHEST_SMALL: u64 = 10;

impl Technique {
    pub const ALL: [Self; 6] =
        [Self::Add, Self::Adjust, Self::Multiplier, Self::Split, Self::Factors, Self::Small];

    /// Its name in links and records.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Add => "add",
            Self::Adjust => "adjust",
            Self::Multiplier => "multiplier",
            Self::Split => "split",
            Self::Factors => "factors",
            Self::Small => "small",
        }
    }

    /// A puzzle for which it is the natural way.
    pub fn example(self) -> Puzzle {
        let (tiles, target) = match self {
            Self::Add => ([100, 75, 6, 2, 9, 1], 169),
            Self::Adjust => ([100, 25, 6, 7, 3, 9], 632),
            Self::Multiplier => ([25, 7, 5, 3, 1, 1], 297),
            Self::Split => ([75, 8, 3, 10, 7, 1], 624),
            Self::Factors => ([10, 2, 3, 10, 1, 1], 360),
            Self::Small => ([9, 8, 7, 4, 1, 2], 508),
        };
        Puzzle::new(&tiles, target, Operations::All).expect("an example is within the limits")
    }
}

impl Fact {
    /// The numbers that a pupil is to look at.
    pub fn numbers(self) -> Vec<u64> {
        match self {
            Self::Start(from) => vec![from],
            Self::Multiple { big: left, times: right, .. }
            | Self::Split { big: left, times: right, .. }
            | Self::Sum(left, right)
            | Self::Factors(left, right)
            | Self::Quotient(left, right) => vec![left, right],
        }
    }

    pub fn value(self) -> u64 {
        match self {
            Self::Start(from) => from,
            Self::Sum(left, right) => left + right,
            Self::Multiple { big: left, times: right, .. }
            | Self::Split { changed: left, times: right, .. }
            | Self::Factors(left, right) => left * right,
            Self::Quotient(left, right) => left / right,
        }
    }
}

impl Method {
    /// The order and grouping of a sum or product make no difference to it.
    pub fn technique(&self) -> Technique {
        self.shape().technique
    }

    pub fn fact(&self) -> Fact {
        let Shape { main, big, .. } = self.shape();
        let value = main.value();
        if let Some((big, changed)) = big {
            let times = value / changed;
            return match main.tile_count() {
                _ if changed != big => Fact::Split { big, times, changed },
                tiles => Fact::Multiple { big, times, is_built: tiles > 2 },
            };
        }
        match (main.last(), &self.leading_terms()[..]) {
            (Some((left, Operation::Divide, right)), _) => {
                Fact::Quotient(left.value(), right.value())
            }
            (Some((left, _, right)), _) => {
                Fact::Factors(left.value().max(right.value()), left.value().min(right.value()))
            }
            (None, [_, next, ..]) if is_big(next) && self.tile_count() > 2 => {
                Fact::Sum(value, next.value())
            }
            (None, _) => Fact::Start(value),
        }
    }

    pub(super) fn shape(&self) -> Shape<'_> {
        let main = if self.is_sum() { self.leading_terms()[0] } else { self };
        let shape = |technique, big| Shape { technique, main, big };
        if main.last().is_none() {
            let is_all_adding = self.steps().iter().all(|step| step.operation.makes_sum());
            return shape(if is_all_adding { Technique::Add } else { Technique::Adjust }, None);
        }
        let mut factors = main.leading_terms();
        // In `75 × 4 ÷ 6`, nobody is thinking of a multiple of 75.
        factors.retain(|it| main.value() > it.value() && main.value().is_multiple_of(it.value()));
        if let Some(big) = factors.iter().find(|factor| is_big(factor)) {
            let is_plain = main.tile_count() == 2;
            let technique = if is_plain { Technique::Adjust } else { Technique::Multiplier };
            return shape(technique, Some((big.value(), big.value())));
        }
        let changed = |factor: &&Method| {
            let big = *factor.leading_terms().first().filter(|it| is_big(it))?;
            Some((big.value(), factor.value()))
        };
        match factors.iter().find_map(changed) {
            Some(big) => shape(Technique::Split, Some(big)),
            None if self.is_sum() && main.tiles().iter().all(|&tile| tile <= HIGHEST_SMALL) => {
                shape(Technique::Small, None)
            }
            None => shape(Technique::Factors, None),
        }
    }

    fn is_sum(&self) -> bool {
        self.last().is_some_and(|(_, operation, _)| operation.makes_sum())
    }

    /// What the outermost sum adds or product multiplies: the largest first, and of equals the
    /// plainest.
    fn leading_terms(&self) -> Vec<&Method> {
        let mut leading: Vec<&Method> = Vec::new();
        let key = |term: &Method| (u64::MAX - term.value(), term.tile_count());
        for (_, term) in self.terms().into_iter().filter(|term| !term.0.is_inverse()) {
            leading.insert(leading.partition_point(|other| key(other) <= key(term)), term);
        }
        leading
    }
}

fn is_big(method: &Method) -> bool {
    method.last().is_none() && method.value() > HIGHEST_SMALL
}
