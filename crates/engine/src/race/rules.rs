use std::ops::Deref;

use super::{Hand, deck::Combinations};
use crate::{ByColour, Colour};

pub const HIGHEST_TOTAL: u8 = 100;

/// The most combinations of played cards, short of the target, that a deck may allow.
pub const MOST_COMBINATIONS: u32 = 100_000;

/// Race rules as someone asked for them, not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub start: u8,
    pub target: u8,
    pub direction: Direction,
    pub hands: ByColour<Hand>,
    pub last: Last,
    /// Whether the number just played may be played again at once.
    pub repeat: bool,
    /// Copies of each card in a deck that both players draw on. Without one, cards never run out.
    pub copies: Option<u8>,
}

/// Rules that make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules(Setup);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

/// What happens to whoever lands on the target. Passing it always loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Last {
    Wins,
    Loses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("start or target is above the maximum total")]
    TotalTooHigh,
    /// The target does not lie ahead of the start, counting in this direction.
    #[error("target is not ahead of start in direction {0:?}")]
    TargetBehind(Direction),
    #[error("the hand of {0:?} is empty")]
    NoCards(Colour),
    #[error("copies is 0")]
    NoCopies,
    #[error("the deck has too many combinations")]
    DeckTooLarge,
}

impl Setup {
    /// The plain race from 0 with cards 1 to `highest`.
    pub const fn plain(highest: u8, target: u8) -> Self {
        Self {
            start: 0,
            target,
            direction: Direction::Up,
            hands: ByColour::both(Hand::up_to(highest)),
            last: Last::Wins,
            repeat: true,
            copies: None,
        }
    }

    pub fn check(self) -> Result<Rules, SetupError> {
        if self.start.max(self.target) > HIGHEST_TOTAL {
            return Err(SetupError::TotalTooHigh);
        }
        let ahead = match self.direction {
            Direction::Up => self.start < self.target,
            Direction::Down => self.start > self.target,
        };
        if !ahead {
            return Err(SetupError::TargetBehind(self.direction));
        }
        if let Some(colour) = Colour::BOTH.into_iter().find(|&c| self.hands[c].is_empty()) {
            return Err(SetupError::NoCards(colour));
        }
        let rules = Rules(self);
        match self.copies {
            Some(0) => Err(SetupError::NoCopies),
            Some(_) if Combinations::new(&rules).count() > MOST_COMBINATIONS => {
                Err(SetupError::DeckTooLarge)
            }
            _ => Ok(rules),
        }
    }

    /// Every card that either player holds.
    pub fn cards(&self) -> Hand {
        self.hands.blue.union(self.hands.red)
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::plain(5, 20)
    }
}

impl Rules {
    /// How far it is from the start to the target.
    pub fn length(&self) -> u8 {
        self.start.abs_diff(self.target)
    }

    /// The total once cards worth `travelled` have been played. Overshooting can take it below 0.
    pub fn total_after(&self, travelled: u8) -> i16 {
        match self.direction {
            Direction::Up => i16::from(self.start) + i16::from(travelled),
            Direction::Down => i16::from(self.start) - i16::from(travelled),
        }
    }

    /// How far along the track a total lies.
    pub fn travelled_to(&self, total: i16) -> u8 {
        total.abs_diff(self.start.into()).min(255) as u8
    }

    /// Whether the total and the turn are all that matter, so that stepping stones exist.
    pub fn total_decides(&self) -> bool {
        let shares_a_card = self.hands.blue.iter().any(|card| self.hands.red.contains(card));
        (self.repeat || !shares_a_card) && !self.can_run_out()
    }

    /// How far along the track the last total lies that does not lose on the spot.
    pub fn safe_length(&self) -> u8 {
        self.length() - u8::from(self.last == Last::Loses)
    }

    pub(super) fn can_run_out(&self) -> bool {
        let lowest = u16::from(self.cards().lowest().unwrap_or(1));
        self.copies.is_some_and(|copies| u16::from(copies) * lowest < self.length().into())
    }
}

impl Deref for Rules {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.0
    }
}
