use std::cmp::Ordering;

use super::Range;
use crate::SeededRng;

/// The pupil guesses and the computer replies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    range: Range,
    host: Host,
    tracking: Tracking,
    /// A fair host's secret. A devious host only leans towards it when the sides are equal.
    drawn: i64,
    turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    Fair,
    /// Holds no secret, and always keeps the larger side.
    Devious,
}

/// Whether the pupil is shown what is still possible, or has to keep track of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tracking {
    Shown,
    Hidden,
}

/// Where the secret lies, seen from the guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Higher,
    Lower,
    Correct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// What was possible when the guess was made.
    pub before: Range,
    pub guess: i64,
    pub reply: Reply,
}

/// A refused guess costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GuessError {
    #[error("the game is over")]
    GameOver,
    #[error("the guess is outside the range")]
    OutsideRange,
    #[error("the guess repeats {0:?}")]
    Repeat(Turn),
    /// This earlier reply rules the guess out.
    #[error("the guess is excluded by {0:?}")]
    RuledOut(Turn),
}

impl Game {
    pub fn new(range: Range, host: Host, tracking: Tracking, seed: &str) -> Self {
        let drawn =
            range.from() + i64::from(SeededRng::new(seed, "guess secret").below(range.count()));
        Self { range, host, tracking, drawn, turns: Vec::new() }
    }

    pub fn guess(&mut self, guess: i64) -> Result<Reply, GuessError> {
        if self.is_over() {
            return Err(GuessError::GameOver);
        }
        if !self.range.contains(guess) {
            return Err(GuessError::OutsideRange);
        }
        if self.tracking == Tracking::Shown {
            if let Some(&turn) = self.turns.iter().find(|turn| turn.guess == guess) {
                return Err(GuessError::Repeat(turn));
            }
            if let Some(&turn) = self.turns.iter().rfind(|turn| turn.rules_out(guess)) {
                return Err(GuessError::RuledOut(turn));
            }
        }
        let before = self.remaining();
        let reply = self.reply(before, guess);
        self.turns.push(Turn { before, guess, reply });
        Ok(reply)
    }

    pub fn range(&self) -> Range {
        self.range
    }

    pub fn host(&self) -> Host {
        self.host
    }

    pub fn tracking(&self) -> Tracking {
        self.tracking
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// What is still possible.
    pub fn remaining(&self) -> Range {
        self.turns.last().map_or(self.range, Turn::after)
    }

    pub fn is_over(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.reply == Reply::Correct)
    }

    fn reply(&self, possible: Range, guess: i64) -> Reply {
        let higher = possible.count_after(guess, Reply::Higher);
        let lower = possible.count_after(guess, Reply::Lower);
        let side = match self.host {
            Host::Fair => self.drawn.cmp(&guess),
            Host::Devious if higher + lower == 0 => Ordering::Equal,
            Host::Devious => higher.cmp(&lower).then(self.drawn.cmp(&guess)).then(Ordering::Less),
        };
        match side {
            Ordering::Greater => Reply::Higher,
            Ordering::Less => Reply::Lower,
            Ordering::Equal => Reply::Correct,
        }
    }
}

impl Turn {
    /// What was possible once the reply was known.
    pub fn after(&self) -> Range {
        self.before.after(self.guess, self.reply).unwrap_or(self.before)
    }

    pub(super) fn rules_out(&self, number: i64) -> bool {
        match self.reply {
            Reply::Higher => number <= self.guess,
            Reply::Lower => number >= self.guess,
            Reply::Correct => number != self.guess,
        }
    }
}
