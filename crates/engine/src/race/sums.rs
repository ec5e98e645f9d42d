//! Races in which the players do the adding.

use super::{Direction, Game, PlayError};
use crate::{ByColour, Colour, SeededRng};

/// After so many wrong answers the right one is shown, so that nobody is stuck.
const MOST_SLIPS: usize = 3;
const CHOICES: i16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// After a card, for the total that it makes.
    Total,
    /// Before a card, for how many more reach the target.
    Left,
}

/// `from ± step = to`, with `to` or `step` to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub ask: Ask,
    pub from: i16,
    pub to: i16,
}

/// A question and how it went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub colour: Colour,
    /// How many cards had been played before it.
    pub after_moves: usize,
    pub question: Question,
    /// The first few wrong answers.
    pub slips: Vec<i64>,
    pub is_answered: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Help {
    pub slip: SumSlip,
    pub way: Way,
}

/// What a wrong answer suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SumSlip {
    /// The number that the count began from was counted too.
    CountedTheStart,
    /// Out by one the other way.
    OutByOne,
    /// Added in place of taking away, or the reverse.
    WrongWay,
    /// One of the question's own numbers.
    Copied,
    /// 31 for 13.
    SwappedDigits,
    OutByTen,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// In ones.
    Count,
    /// Go to this ten first, then on.
    ThroughTen(i16),
    /// In tens as far as this number, then in ones.
    TensFirst(i16),
    Told,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sums {
    asking: ByColour<Option<Ask>>,
    /// A card that is waiting for its total.
    pub held: Option<u8>,
    all: Vec<Sum>,
}

impl Sums {
    pub fn before(&self, moves: usize) -> Self {
        let all = self.all.iter().take_while(|sum| sum.after_moves < moves).cloned().collect();
        Self { asking: self.asking, held: None, all }
    }
}

impl Game {
    /// The same game, with these players to be asked on each of their turns.
    pub fn asking(mut self, asking: ByColour<Option<Ask>>) -> Self {
        self.sums.asking = asking;
        self
    }

    /// Lets `first` begin, if no card has been chosen. A question that has been tried stays tried.
    pub fn let_start(&mut self, first: Colour) -> Option<()> {
        (self.cards().is_empty() && self.sums.held.is_none()).then(|| {
            let sums = std::mem::take(&mut self.sums);
            *self = self.rematch(first);
            self.sums = sums;
        })
    }

    /// Plays a card, or holds it until its total has been given.
    pub fn offer(&mut self, card: u8) -> Result<(), PlayError> {
        if self.question().is_some() {
            return Err(PlayError::QuestionOpen);
        }
        let mut after = self.clone();
        after.play(card)?;
        // A total below nothing is no sum to ask of a child.
        if self.sums.asking[self.turn()] == Some(Ask::Total) && after.total() >= 0 {
            self.sums.held = Some(card);
        } else {
            *self = after;
        }
        Ok(())
    }

    pub fn held_card(&self) -> Option<u8> {
        self.sums.held
    }

    /// What must be answered before the game goes on.
    pub fn question(&self) -> Option<Question> {
        let ask = self.sums.asking[self.turn()].filter(|_| self.outcome().is_none())?;
        let (rules, from) = (self.rules(), self.total());
        let to = match ask {
            Ask::Total => rules.total_after(rules.travelled_to(from) + self.sums.held?),
            Ask::Left if self.current_sum().is_some_and(|sum| sum.is_answered) => return None,
            Ask::Left => rules.target.into(),
        };
        Some(Question { ask, from, to })
    }

    /// Returns whether it was right. `None` if there is no question.
    pub fn answer(&mut self, given: i64) -> Option<bool> {
        let (question, colour, after_moves) = (self.question()?, self.turn(), self.cards().len());
        if self.current_sum().is_none() {
            self.sums.all.push(Sum {
                colour,
                after_moves,
                question,
                slips: Vec::new(),
                is_answered: false,
            });
        }
        let sum = self.sums.all.last_mut()?;
        sum.is_answered = given == question.answer().into();
        if !sum.is_answered {
            sum.slips.extend((sum.slips.len() < MOST_SLIPS).then_some(given));
            return Some(false);
        }
        self.sums.held.map(|card| self.play(card));
        Some(true)
    }

    /// For the latest wrong answer to the open question.
    pub fn help(&self) -> Option<Help> {
        let sum = self.current_sum().filter(|sum| !sum.is_answered)?;
        let help = sum.question.help(*sum.slips.last()?);
        Some(if sum.slips.len() == MOST_SLIPS { Help { way: Way::Told, ..help } } else { help })
    }

    /// Every question that has been tried, in order.
    pub fn sums(&self) -> &[Sum] {
        &self.sums.all
    }

    fn current_sum(&self) -> Option<&Sum> {
        self.sums.all.last().filter(|sum| sum.after_moves == self.cards().len())
    }
}

impl Question {
    pub fn step(self) -> i16 {
        (self.to - self.from).abs()
    }

    pub fn direction(self) -> Direction {
        if self.to > self.from { Direction::Up } else { Direction::Down }
    }

    pub fn answer(self) -> i16 {
        if self.ask == Ask::Total { self.to } else { self.step() }
    }

    /// A run of numbers for a child to choose from. Where the answer comes in it tells them nothing.
    pub fn choices(self, seed: &str) -> Vec<i16> {
        let mut rng = SeededRng::new(seed, &format!("choices {} {}", self.from, self.to));
        let lowest = i16::from(self.ask == Ask::Left);
        let first = (self.answer() - rng.below(CHOICES as u32) as i16).max(lowest);
        (first..first + CHOICES).collect()
    }

    pub fn help(self, given: i64) -> Help {
        let (slip, step, sign) = (self.slip(given), self.step(), (self.to - self.from).signum());
        let ten = (1..step).map(|on| self.from + sign * on).find(|number| number % 10 == 0);
        let is_miscount = matches!(slip, SumSlip::CountedTheStart | SumSlip::OutByOne);
        let way = match ten.filter(|_| self.from % 10 != 0) {
            _ if step <= 3 || is_miscount && step <= 10 => Way::Count,
            Some(ten) => Way::ThroughTen(ten),
            None if step > 10 => Way::TensFirst(self.from + sign * ((step - 1) / 10 * 10)),
            None => Way::Count,
        };
        Help { slip, way }
    }

    /// The totals that `way` passes through, from the first to the last.
    pub fn stops(self, way: Way) -> Vec<i16> {
        match way {
            Way::Count | Way::Told => {
                let sign = (self.to - self.from).signum();
                (0..=self.step()).map(|on| self.from + sign * on).collect()
            }
            Way::ThroughTen(stop) | Way::TensFirst(stop) => vec![self.from, stop, self.to],
        }
    }

    fn slip(self, given: i64) -> SumSlip {
        let [from, to, step, right] =
            [self.from, self.to, self.step(), self.answer()].map(i64::from);
        let (with_the_start, wrong_way, shown) = match self.ask {
            Ask::Total => (to - (to - from).signum(), 2 * from - to, step),
            Ask::Left => (step + 1, from + to, to),
        };
        match given {
            _ if given == with_the_start => SumSlip::CountedTheStart,
            _ if given.abs_diff(right) == 1 => SumSlip::OutByOne,
            _ if given == from || given == shown => SumSlip::Copied,
            _ if given == wrong_way => SumSlip::WrongWay,
            _ if (11..100).contains(&right)
                && right % 10 != 0
                && given == right % 10 * 10 + right / 10 =>
            {
                SumSlip::SwappedDigits
            }
            _ if given.abs_diff(right) == 10 => SumSlip::OutByTen,
            _ => SumSlip::Other,
        }
    }
}
