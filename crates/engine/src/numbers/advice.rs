//! Hints that teach a technique, and ways that build on a pupil's own start.

use super::forecast::{EACH_TILE, HIGHEST_JUNIOR};
use super::technique::Shape;
use super::{Fact, Hint, Method, Operation, Step, Technique, Working, solver::Search};

/// A [`Hint`] along the way that a person would find, which need not be the shortest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub hint: Hint,
    /// While the goal is in reach: the technique of the whole way, and what to notice next.
    pub idea: Option<(Technique, Fact)>,
}

/// A best answer that grows out of something that the pupil worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuiltOn {
    pub start: Step,
    pub method: Method,
}

/// What a step of the pupil's own is worth, against a method's hardness.
const OWN_STEP: i64 = 4 * EACH_TILE as i64;

impl Working {
    pub fn advice(&self) -> Advice {
        let hint = self.hint();
        let way = matches!(hint, Hint::Reachable { .. }).then(|| self.natural_finish()).flatten();
        match way.and_then(|finish| Some((self.whole(&finish)?, finish))) {
            Some((whole, finish)) => {
                Advice { hint: self.along(&finish), idea: Some((whole.technique(), finish.fact())) }
            }
            None => Advice { hint, idea: None },
        }
    }

    /// It keeps as many of these steps as it can. Failing any, it changes the big tile in one.
    pub fn built_on(&self) -> Option<BuiltOn> {
        let mut earlier = self.clone();
        while !earlier.moves().is_empty() {
            let own = earlier.steps();
            let finishes = earlier.finishes().into_iter();
            let kept = finishes.filter(|(finish, whole)| whole.tile_count() > finish.tile_count());
            if let Some((_, method)) = kept.min_by_key(cost) {
                let start = own.into_iter().rfind(|step| method.steps().contains(step))?;
                return Some(BuiltOn { start, method });
            }
            earlier.undo();
        }
        let splitting = |(_, method): (Method, Method)| {
            let Fact::Split { big, times, .. } = method.fact() else { return None };
            let is_it =
                |step: &Step| step.result == big * times && [step.left, step.right].contains(&big);
            Some(BuiltOn { start: self.steps().into_iter().find(is_it)?, method })
        };
        earlier.finishes().into_iter().filter_map(splitting).min_by_key(|it| it.method.hardness())
    }

    /// A pupil who takes a step of the way that was advised is kept on that way.
    fn natural_finish(&self) -> Option<Method> {
        let (puzzle, mut earlier) = (self.puzzle(), self.clone());
        let Some(step) = self.steps().pop() else {
            return Some(puzzle.natural().with_multiplier_built());
        };
        earlier.undo();
        let kept = earlier.natural_finish().and_then(|way| way.after(step));
        let fresh = || match puzzle.target() <= HIGHEST_JUNIOR {
            true => self.finish(puzzle.distance(puzzle.nearest().value())),
            false => self.finishes().into_iter().min_by_key(cost).map(|(finish, _)| finish),
        };
        kept.or_else(|| Some(fresh()?.with_multiplier_built()))
    }

    /// Short ways on to a best answer: each from the numbers on the board, and from the tiles.
    fn finishes(&self) -> Vec<(Method, Method)> {
        let puzzle = self.puzzle();
        let free = self.slots().into_iter().filter(|slot| !slot.spent).map(|slot| slot.value);
        let goals = puzzle.values_at(puzzle.distance(puzzle.nearest().value()));
        let search = Search::new(&free.collect::<Vec<_>>(), puzzle.operations());
        let with_whole = |finish: Method| self.whole(&finish).map(|whole| (finish, whole));
        search.short_solutions(goals).into_iter().filter_map(with_whole).collect()
    }

    /// `finish` with the pupil's results opened out into their own steps.
    fn whole(&self, finish: &Method) -> Option<Method> {
        let mut ended = self.clone();
        ended.follow(finish)?;
        ended.method(ended.slot_showing(finish.value(), None)?)
    }
}

impl Method {
    /// `25 × 4 × 5` becomes `25 × (5 × 4)`, since the hint before has asked how to make 20.
    fn with_multiplier_built(&self) -> Self {
        let Shape { main, big, .. } = self.shape();
        let regrouped = big.and_then(|(_, changed)| {
            let (mut factors, divisors): (Vec<_>, Vec<_>) =
                main.terms().into_iter().partition(|term| !term.0.is_inverse());
            let (_, lead) = factors.remove(factors.iter().position(|it| it.1.value() == changed)?);
            let join = |left: Self, sign: Operation, right: &Self| {
                let value = sign.apply(left.value(), right.value())?;
                Some(Self::join(left, sign, right.clone(), value))
            };
            let mut rest = factors.into_iter().chain(divisors);
            let first = rest.next()?.1.clone();
            let times = rest.try_fold(first, |so_far, (sign, next)| join(so_far, sign, next))?;
            join(lead.clone(), Operation::Multiply, &times)
        });
        match regrouped.filter(|_| main.terms().len() > 2) {
            Some(regrouped) => self.replacing(main, &regrouped),
            None => self.clone(),
        }
    }

    fn replacing(&self, old: &Self, new: &Self) -> Self {
        match self.last() {
            _ if std::ptr::eq(self, old) => new.clone(),
            Some((left, sign, right)) => {
                Self::join(left.replacing(old, new), sign, right.replacing(old, new), self.value())
            }
            None => self.clone(),
        }
    }

    /// What is left of it once `step` has been taken, if that is one of its first steps.
    fn after(&self, step: Step) -> Option<Self> {
        let (left, operation, right) = self.last()?;
        let join = |left, right| Self::join(left, operation, right, self.value());
        if self.tile_count() == 2 {
            let is_it = (operation, self.value()) == (step.operation, step.result)
                && [step.left, step.right].contains(&left.value());
            return is_it.then(|| Self::tile(self.value()));
        }
        let on_left = left.after(step).map(|left| join(left, right.clone()));
        on_left.or_else(|| Some(join(left.clone(), right.after(step)?)))
    }
}

fn cost((finish, whole): &(Method, Method)) -> i64 {
    i64::from(whole.hardness()) - OWN_STEP * i64::from(whole.tile_count() - finish.tile_count())
}
