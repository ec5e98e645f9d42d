/// How much help a pupil has had in one round. An undo gives none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub taken: u8,
    /// The stage that is open, from 1; 0 if none is.
    pub stage: u8,
}

impl Hints {
    /// Opens the next of `stages` stages, if there is one.
    pub fn open(&mut self, stages: u8) {
        if self.stage < stages {
            *self = Self { taken: self.taken.saturating_add(1), stage: self.stage + 1 };
        }
    }

    /// For hints that are about one position only, once it has changed.
    pub fn start_over(&mut self) {
        self.stage = 0;
    }
}
