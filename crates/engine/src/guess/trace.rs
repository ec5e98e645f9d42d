//! The computer's guessing as a program being run, and its race against linear search.

use super::{Halving, Range, Reply};

/// A line of binary search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Start,
    Repeat,
    FindMiddle,
    Ask,
    RaiseLow,
    DropHigh,
    UntilCorrect,
}

/// The variables when a question was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TraceRow {
    pub low: i64,
    pub middle: i64,
    pub high: i64,
    /// `None` while the question waits for it.
    pub reply: Option<Reply>,
}

/// Linear search asks about each number from the lowest up, one for each of binary search's questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchRace {
    /// The most numbers that each could have left to search.
    Running { binary: u32, linear: u32 },
    /// How many questions each takes to find this secret.
    Finished { binary: u32, linear: u32 },
}

impl Line {
    /// As they are written.
    pub const ALL: [Self; 7] = [
        Self::Start,
        Self::Repeat,
        Self::FindMiddle,
        Self::Ask,
        Self::RaiseLow,
        Self::DropHigh,
        Self::UntilCorrect,
    ];
}

impl Halving {
    pub fn trace(&self) -> Vec<TraceRow> {
        let row = |left: Range, reply| TraceRow {
            low: left.from(),
            middle: left.middle(),
            high: left.to(),
            reply,
        };
        let answered = self.turns().iter().map(|turn| row(turn.before, Some(turn.reply)));
        answered.chain((!self.is_over()).then(|| row(self.remaining(), None))).collect()
    }

    /// Where the program is waiting, or has stopped.
    pub fn current_line(&self) -> Line {
        if self.is_over() { Line::UntilCorrect } else { Line::Ask }
    }

    /// The line that last changed low or high, while the search goes on.
    pub fn narrowing_line(&self) -> Option<Line> {
        match self.turns().last().map(|turn| turn.reply) {
            None => Some(Line::Start),
            Some(Reply::Higher) => Some(Line::RaiseLow),
            Some(Reply::Lower) => Some(Line::DropHigh),
            Some(Reply::Correct) => None,
        }
    }

    pub fn search_race(&self) -> SearchRace {
        let (range, asked) = (self.range(), self.turns().len() as u32);
        if self.is_over() {
            let linear = range.count_after(self.guess(), Reply::Lower) + 1;
            SearchRace::Finished { binary: asked, linear }
        } else {
            SearchRace::Running { binary: self.remaining().count(), linear: range.count() - asked }
        }
    }
}
