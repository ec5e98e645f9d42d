//! A pupil's rule for the gap between stones, tried against the search.

mod reading;

use std::ops::RangeInclusive;

pub use self::reading::{GapRefusal, LONGEST_GAP};
use super::{Direction, Game, HIGHEST_CARD, HIGHEST_TOTAL, Hand, Plan, Refutation, Setup, Verdict};
use crate::{ByColour, Colour};

const HIGHEST_CARDS: RangeInclusive<u8> = 2..=HIGHEST_CARD;

/// The gap in terms of n, the highest card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    words: String,
    /// For each highest card. `None` where it gives no whole number above 0.
    values: Vec<Option<u32>>,
    is_right: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GapVerdict {
    /// It gives exactly the stones of every race with cards 1 to n.
    Holds,
    /// A race in which the pupil, who is Blue, follows it and is beaten.
    Fails { gap: u32, plan: Plan, game: Game, because: Refutation },
    /// For this highest card it gives no whole number above 0, and so no stones.
    NoGap(u8),
}

impl Gap {
    pub fn read(typed: &str) -> Result<Self, GapRefusal> {
        let (words, sum) = reading::read(typed)?;
        let values: Vec<_> = HIGHEST_CARDS.map(|n| sum.whole_value(n)).collect();
        // Stones are counted back from the end, so the longest race has every shorter one within it.
        let gives_the_stones = |(n, gap): (u8, &Option<u32>)| {
            let game = game(Setup::plain(n, HIGHEST_TOTAL))?;
            Some(plan(&game, (*gap)?).marks == game.stones(Colour::Blue)?)
        };
        let is_right = HIGHEST_CARDS.zip(&values).all(|race| gives_the_stones(race) == Some(true));
        Ok(Self { words, values, is_right })
    }

    /// As the pupil put it, with even spacing.
    pub fn words(&self) -> &str {
        &self.words
    }

    pub fn value(&self, highest: u8) -> Option<u32> {
        *self.values.get(usize::from(highest.checked_sub(*HIGHEST_CARDS.start())?))?
    }

    pub fn is_right(&self) -> bool {
        self.is_right
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.values == other.values
    }

    /// A race that beats it counts and ends as `like` does, and is short enough to watch.
    pub(super) fn try_on(&self, like: &Setup) -> GapVerdict {
        let failure = |highest: u8, length: u8, fewest_cards: usize| {
            let (start, target) =
                if like.direction == Direction::Up { (0, length) } else { (length, 0) };
            let game = game(Setup {
                start,
                target,
                hands: ByColour::both(Hand::up_to(highest)),
                ..*like
            })?;
            let gap = self.value(highest).filter(|&gap| gap != u32::from(highest) + 1)?;
            let plan = plan(&game, gap);
            match game.prove(&plan)? {
                Verdict::Refuted { game, because } if game.cards().len() >= fewest_cards => {
                    Some(GapVerdict::Fails { gap, plan, game, because })
                }
                Verdict::Refuted { .. } | Verdict::Proved { .. } => None,
            }
        };
        let lengths = || (12..=HIGHEST_TOTAL).chain(3..12);
        let is_wrong = |&n: &u8| self.value(n).is_some_and(|gap| gap != u32::from(n) + 1);
        let beaten = |fewest_cards| {
            HIGHEST_CARDS
                .filter(is_wrong)
                .find_map(|n| lengths().find_map(|length| failure(n, length, fewest_cards)))
        };
        let no_gap =
            || HIGHEST_CARDS.into_iter().find(|&n| self.value(n).is_none()).map(GapVerdict::NoGap);
        // A race that fails before its first card has least to show.
        beaten(1).or_else(no_gap).or_else(|| beaten(0)).unwrap_or(GapVerdict::Holds)
    }
}

fn game(setup: Setup) -> Option<Game> {
    Some(Game::new(setup.check().ok()?, Colour::Blue))
}

/// Landing on every `gap`th total back from the end, and going second if the start is one of them.
fn plan(game: &Game, gap: u32) -> Plan {
    let (rules, end) = (game.rules(), game.rules().safe_length());
    let is_mark = |at: u8| u32::from(end - at).is_multiple_of(gap);
    let marks = (1..=end).filter(|&at| is_mark(at)).map(|at| rules.total_after(at)).collect();
    Plan { colour: Colour::Blue, goes_first: !is_mark(0), marks }
}
