use super::{Range, Reply, Turn};

/// Swapped roles: the pupil holds the secret and the computer halves its way there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Halving {
    range: Range,
    turns: Vec<Turn>,
}

/// Why an answer would leave no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Conflict {
    /// It cannot be true together with the answer at this place in [`Halving::turns`].
    #[error("the reply contradicts the reply at index {0}")]
    Earlier(usize),
    /// It points past an end of the range.
    #[error("the reply points outside the range")]
    EndOfRange,
    #[error("the game is over")]
    GameOver,
}

impl Halving {
    pub fn new(range: Range) -> Self {
        Self { range, turns: Vec::new() }
    }

    /// The computer's guess, which stays the same once it is correct.
    pub fn guess(&self) -> i64 {
        self.remaining().middle()
    }

    pub fn answer(&mut self, reply: Reply) -> Result<(), Conflict> {
        if self.is_over() {
            return Err(Conflict::GameOver);
        }
        let (before, guess) = (self.remaining(), self.guess());
        if before.after(guess, reply).is_none() {
            // The latest answer the other way is the one that closed this side.
            let earlier = self.turns.iter().rposition(|turn| turn.reply != reply);
            return Err(earlier.map_or(Conflict::EndOfRange, Conflict::Earlier));
        }
        self.turns.push(Turn { before, guess, reply });
        Ok(())
    }

    /// Keeps only the first `answers` answers.
    pub fn take_back_to(&mut self, answers: usize) {
        self.turns.truncate(answers);
    }

    pub fn range(&self) -> Range {
        self.range
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn remaining(&self) -> Range {
        self.turns.last().map_or(self.range, Turn::after)
    }

    pub fn is_over(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.reply == Reply::Correct)
    }
}
