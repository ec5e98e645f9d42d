use super::{Game, Host, Range, Reply, Turn};

/// A question, the idea of halving, the guesses that keep par, the middle.
pub const HINT_STAGES: u8 = 4;

/// A guess seen with hindsight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reviewed {
    pub turn: Turn,
    /// How many numbers each reply would have left.
    pub if_lower: u32,
    pub if_higher: u32,
    pub quality: Quality,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// Par was still certain afterwards, whatever the reply.
    KeptPar,
    /// Par was no longer certain, and no guess was better.
    BestLeft,
    /// As `BestLeft` at worst, but so far from the middle that it was likely to rule out little.
    Uneven,
    /// One of the replies would have cost an extra guess.
    Risky,
    /// It had already been ruled out.
    Wasted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// Par was met although a guess put it at risk.
    RiskPaidOff,
    /// The last guess was one of this many candidates.
    OneIn(u32),
}

impl Game {
    /// The next guesses that keep par certain or, if that has gone, need the fewest more.
    pub fn good_guesses(&self) -> Range {
        self.good_after(self.turns().len(), self.remaining())
    }

    pub fn par_is_certain(&self) -> bool {
        self.certain_after(self.turns().len(), self.remaining())
    }

    pub fn review(&self) -> Vec<Reviewed> {
        let review = |(made, &turn): (usize, &Turn)| {
            let good = self.good_after(made, turn.before);
            let left = |reply| turn.before.count_after(turn.guess, reply);
            let (if_lower, if_higher) = (left(Reply::Lower), left(Reply::Higher));
            let quality = if !turn.before.contains(turn.guess) {
                Quality::Wasted
            } else if !good.contains(turn.guess) {
                Quality::Risky
            } else if self.certain_after(made, turn.before) {
                Quality::KeptPar
            } else if if_lower.max(if_higher) > 2 * if_lower.min(if_higher) + 1 {
                Quality::Uneven
            } else {
                Quality::BestLeft
            };
            Reviewed { turn, if_lower, if_higher, quality }
        };
        self.turns().iter().enumerate().map(review).collect()
    }

    /// The part luck played in a game finished within par, if any worth naming.
    pub fn luck(&self) -> Option<Luck> {
        let is_win = self.is_over() && self.over_par() <= 0;
        let last = self.turns().last().filter(|_| is_win && self.host() == Host::Fair)?;
        let risked = self.review().iter().any(|guess| guess.quality == Quality::Risky);
        // Careful halving often ends on one of two or three, which is no stroke of luck.
        if last.before.count() > 3 {
            Some(Luck::OneIn(last.before.count()))
        } else {
            risked.then_some(Luck::RiskPaidOff)
        }
    }

    /// Guesses made less par: negative when under it.
    pub fn over_par(&self) -> i32 {
        self.turns().len() as i32 - self.range().par() as i32
    }

    fn certain_after(&self, made: usize, possible: Range) -> bool {
        made as u32 + possible.par() <= self.range().par()
    }

    fn good_after(&self, made: usize, possible: Range) -> Range {
        let guesses = self.range().par().saturating_sub(made as u32).max(possible.par());
        // The most numbers that the guesses after this one can tell apart.
        let side = (1_i64 << (guesses - 1)) - 1;
        possible.within(possible.to() - side, possible.from() + side).unwrap_or(possible)
    }
}
