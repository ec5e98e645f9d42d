//! How likely a practised player is to find a target, and by which method.
//!
//! `docs/numbers-coach.md` says how the weights were fitted and how well they forecast.

use super::solver::{Search, factor_effort};
use super::{Method, Operation, Puzzle, Technique};

// What makes a method hard to spot. Each 100 makes it e times less likely to be seen.
pub(super) const EACH_TILE: u32 = 100;
const EACH_SUBTRACTION: u32 = 50;
const EACH_DIVISION: u32 = 46;
/// For each point of [`factor_effort`], over every number that is multiplied or divided.
const AWKWARD_FACTOR: u32 = 53;
/// For each binary digit of the gap between the main part and the target.
const GAP: u32 = 43;
/// For each binary digit of what is added to a big tile, or taken off it, before multiplying.
const CHANGE: u32 = 70;

fn for_technique(technique: Technique) -> u32 {
    match technique {
        Technique::Add | Technique::Adjust | Technique::Multiplier => 0,
        Technique::Split => 91,
        Technique::Small => 298,
        Technique::Factors => 387,
    }
}

const BASE: f64 = 7.84;
const SLOPE: f64 = 0.71;

/// Up to this target a puzzle is a child's, which the televised rounds say nothing of.
pub(super) const HIGHEST_JUNIOR: u64 = 100;

impl Puzzle {
    /// From 0 to 1: that a practised player makes the target exactly, in the show's 30 seconds.
    pub fn chance(&self) -> f64 {
        self.log_odds().map_or(0.0, |log_odds| 1.0 / (1.0 + (-log_odds).exp()))
    }

    /// The same as log odds. `None` if the target cannot be made.
    pub fn log_odds(&self) -> Option<f64> {
        let search = Search::new(self.tiles(), self.operations());
        let methods = search.short_solutions([self.target()].into_iter());
        let seen = |method: &Method| (-f64::from(method.hardness()) / 100.0).exp();
        (!methods.is_empty()).then(|| BASE + SLOPE * methods.iter().map(seen).sum::<f64>().ln())
    }

    /// The way to the nearest value that a coach would teach. It has the easiest technique that
    /// works, if that takes no extra tile. Otherwise it is the easiest method to spot.
    pub fn natural(&self) -> Method {
        if self.target() <= HIGHEST_JUNIOR || self.signs().is_some() {
            return self.friendliest();
        }
        let nearest = self.nearest();
        let goals = self.values_at(self.distance(nearest.value()));
        let mut methods = Search::new(self.tiles(), self.operations()).short_solutions(goals);
        let easiest = methods.iter().map(Method::technique).min();
        let is_easiest = |method: &Method| Some(method.technique()) == easiest;
        if methods.iter().any(|it| is_easiest(it) && it.tile_count() == nearest.tile_count()) {
            methods.retain(is_easiest);
        }
        methods.into_iter().min_by_key(Method::hardness).unwrap_or(nearest)
    }

    /// The answer to show: of those with the fewest tiles, one with the natural technique if any has it.
    pub fn model_answer(&self) -> Method {
        let (friendliest, technique) = (self.friendliest(), self.natural().technique());
        if friendliest.technique() == technique {
            return friendliest;
        }
        let goals = self.values_at(self.distance(friendliest.value()));
        let mut shortest = Search::new(self.tiles(), self.operations()).shortest_solutions(goals);
        shortest.retain(|method| method.technique() == technique);
        shortest.into_iter().min_by_key(Method::hardness).unwrap_or(friendliest)
    }

    /// Every [solution](Self::solutions), under its technique. The natural one's comes first.
    pub fn solutions_by_technique(&self) -> Vec<(Technique, Vec<Method>)> {
        let natural = self.natural().technique();
        let others = Technique::ALL.into_iter().filter(|&technique| technique != natural);
        let mut groups: Vec<_> =
            [natural].into_iter().chain(others).map(|technique| (technique, Vec::new())).collect();
        for method in self.solutions() {
            let own = method.technique();
            if let Some((_, methods)) = groups.iter_mut().find(|(technique, _)| *technique == own) {
                methods.push(method);
            }
        }
        groups.retain(|(_, methods)| !methods.is_empty());
        groups
    }
}

impl Method {
    /// How hard it is to spot.
    pub(super) fn hardness(&self) -> u32 {
        let (shape, digits) = (self.shape(), |number: u64| u64::BITS - number.leading_zeros());
        for_technique(shape.technique)
            + EACH_TILE * self.tile_count()
            + GAP * digits(self.value().abs_diff(shape.main.value()))
            + CHANGE * shape.big.map_or(0, |(big, changed)| digits(big.abs_diff(changed)))
            + self.arithmetic()
    }

    fn arithmetic(&self) -> u32 {
        let cost = |(operation, term): (Operation, &Self)| {
            term.arithmetic()
                + match operation {
                    Operation::Add => 0,
                    Operation::Subtract => EACH_SUBTRACTION,
                    Operation::Multiply => AWKWARD_FACTOR * factor_effort(term.value()),
                    Operation::Divide => {
                        EACH_DIVISION + AWKWARD_FACTOR * factor_effort(term.value())
                    }
                }
        };
        self.terms().into_iter().map(cost).sum()
    }
}
