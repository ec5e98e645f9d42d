use super::{Method, Move, Step, Working, solver::Search};

/// Everything the hints can say about a pupil's working, to be shown a stage at a time.
///
/// `goal` is the target or, if the tiles cannot make it, a nearest value they can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The working holds a best answer already.
    Reached { goal: u64 },
    /// Three stages: it can still be done; in `steps_left` steps at the fewest; `step` comes next.
    /// Playing `next` takes that step.
    Reachable { goal: u64, steps_left: u32, step: Step, next: Move },
    /// Two stages: it cannot be done from here; `step`, at `index` in [`Working::steps`], lost it.
    Lost { goal: u64, index: usize, step: Step },
}

impl Working {
    pub fn hint(&self) -> Hint {
        let puzzle = self.puzzle();
        let distance = puzzle.distance(puzzle.nearest().value());
        let closest = self.closest().value();
        if puzzle.distance(closest) == distance {
            return Hint::Reached { goal: closest };
        }
        let mut earlier = self.clone();
        let mut undone = None;
        let finish = loop {
            if let Some(finish) = earlier.finish(distance) {
                break finish;
            }
            undone = earlier.steps().pop();
            earlier.undo().expect("the nearest value can be reached from the start");
        };
        let goal = finish.value();
        if let Some(step) = undone {
            return Hint::Lost { goal, index: earlier.moves().len(), step };
        }
        self.along(&finish)
    }

    /// `finish` takes at least one step from the numbers that are free.
    pub(super) fn along(&self, finish: &Method) -> Hint {
        let steps = finish.steps();
        let next = self.move_for(steps[0]).expect("a first step uses free numbers");
        Hint::Reachable {
            goal: finish.value(),
            steps_left: steps.len() as u32,
            step: steps[0],
            next,
        }
    }

    /// The friendliest of the shortest ways to end `distance` from the target, building on the
    /// pupil's own results where that costs no extra step.
    pub(super) fn finish(&self, distance: u64) -> Option<Method> {
        let free: Vec<_> = self.slots().into_iter().filter(|slot| !slot.spent).collect();
        let values: Vec<u64> = free.iter().map(|slot| slot.value).collect();
        let search = Search::new(&values, self.puzzle().operations());
        let shortest = search.shortest_solutions(self.puzzle().values_at(distance));
        shortest.into_iter().min_by_key(|method| {
            let steps = method.steps();
            let uses = |value| steps.iter().any(|step| step.left == value || step.right == value);
            free.iter().filter(|slot| slot.made && !uses(slot.value)).count()
        })
    }
}
