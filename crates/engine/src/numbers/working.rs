use super::{Method, Operation, Puzzle, Step, StepRefusal};

/// The board on which a pupil taps a tile, an operation and another tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    puzzle: Puzzle,
    played: Vec<(Move, Method)>,
}

/// Two places in [`Working::slots`] and what to do with them, in the order they were tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub first: usize,
    pub operation: Operation,
    pub second: usize,
}

/// One place on the board. A result takes the place of the second number; the first is spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// What the place shows; a spent one keeps its last number.
    pub value: u64,
    /// The result of a step, not a dealt tile.
    pub made: bool,
    pub spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveRefusal {
    /// The place is spent, or is not on the board.
    #[error("slot {0} is used or out of range")]
    NotFree(usize),
    #[error("both operands are the same slot")]
    SameSlot,
    #[error(transparent)]
    Step(StepRefusal),
}

impl Working {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), played: Vec::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// One for each dealt tile, in order.
    pub fn slots(&self) -> Vec<Slot> {
        let slot = |&value| Slot { value, made: false, spent: false };
        let mut slots: Vec<Slot> = self.puzzle.tiles().iter().map(slot).collect();
        for (played, result) in &self.played {
            slots[played.first].spent = true;
            slots[played.second] = Slot { value: result.value(), made: true, spent: false };
        }
        slots
    }

    /// Playing these on a new board rebuilds this one.
    pub fn moves(&self) -> Vec<Move> {
        self.played.iter().map(|&(played, _)| played).collect()
    }

    pub fn steps(&self) -> Vec<Step> {
        self.played.iter().filter_map(|(_, result)| result.steps().pop()).collect()
    }

    /// A refused move changes nothing.
    pub fn play(&mut self, next: Move) -> Result<Step, MoveRefusal> {
        let left = self.method(next.first).ok_or(MoveRefusal::NotFree(next.first))?;
        let right = self.method(next.second).ok_or(MoveRefusal::NotFree(next.second))?;
        if next.first == next.second {
            return Err(MoveRefusal::SameSlot);
        }
        let step = self.puzzle.operations().step(left.value(), next.operation, right.value());
        let step = step.map_err(MoveRefusal::Step)?;
        self.played.push((next, Method::join(left, next.operation, right, step.result)));
        Ok(step)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        self.played.pop().map(|(played, _)| played)
    }

    /// How the number in a place was made; `None` if it is spent or not on the board.
    pub fn method(&self, slot: usize) -> Option<Method> {
        let touches = |played: &Move| played.first == slot || played.second == slot;
        match self.played.iter().rfind(|(played, _)| touches(played)) {
            Some((played, result)) => (played.second == slot).then(|| result.clone()),
            None => self.puzzle.tiles().get(slot).map(|&tile| Method::tile(tile)),
        }
    }

    /// The best answer so far: the tile or result nearest the target, the latest on a tie.
    ///
    /// It may since have been spent, as going past a good value does not unmake it.
    pub fn closest(&self) -> Method {
        let tiles = self.puzzle.tiles().iter().map(|&tile| Method::tile(tile));
        let results = self.played.iter().rev().map(|(_, result)| result.clone());
        let closest = results.chain(tiles).min_by_key(|made| self.puzzle.distance(made.value()));
        closest.expect("a puzzle has tiles")
    }

    /// A free place for each of these numbers that has one.
    pub fn places_of(&self, numbers: &[u64]) -> Vec<usize> {
        let mut places = Vec::new();
        for &number in numbers {
            places.extend(self.slot_showing(number, places.last().copied()));
        }
        places
    }

    /// The board on which a method has been tapped out.
    pub fn of(puzzle: &Puzzle, method: &Method) -> Option<Self> {
        let mut working = Self::new(puzzle);
        working.follow(method).map(|()| working)
    }

    /// Takes a method's steps, from the numbers that are free.
    pub(super) fn follow(&mut self, method: &Method) -> Option<()> {
        method
            .steps()
            .into_iter()
            .try_for_each(|step| self.play(self.move_for(step)?).ok().map(drop))
    }

    /// The results that have not been spent, the latest last.
    pub(super) fn results(&self) -> Vec<Method> {
        let is_free = |at: &usize| {
            let (place, later) = (self.played[*at].0.second, &self.played[at + 1..]);
            later.iter().all(|(it, _)| it.first != place && it.second != place)
        };
        (0..self.played.len()).filter(is_free).map(|at| self.played[at].1.clone()).collect()
    }

    pub(super) fn move_for(&self, step: Step) -> Option<Move> {
        let first = self.slot_showing(step.left, None)?;
        let second = self.slot_showing(step.right, Some(first))?;
        Some(Move { first, operation: step.operation, second })
    }

    /// A free place that shows `value`, a result before a dealt tile.
    pub(super) fn slot_showing(&self, value: u64, taken: Option<usize>) -> Option<usize> {
        let slots = self.slots();
        (0..slots.len())
            .filter(|&index| !slots[index].spent && slots[index].value == value)
            .filter(|&index| Some(index) != taken)
            .min_by_key(|&index| !slots[index].made)
    }
}
