use super::{HIGHEST_CARD, Hand, Last, Rules};
use crate::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Colour,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    OnTarget,
    WentPast,
    /// The loser had no card that the rules allow.
    NoCard,
}

/// How many of each card have been played, indexed by the card.
pub(super) type Played = [u8; HIGHEST_CARD as usize + 1];

/// Everything that decides how a race goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub travelled: u8,
    pub turn: Colour,
    /// 0 before the first card.
    pub previous: u8,
    pub played: Played,
}

impl Position {
    pub fn start(first: Colour) -> Self {
        Self { travelled: 0, turn: first, previous: 0, played: Played::default() }
    }

    pub fn after(mut self, card: u8) -> Self {
        self.played[usize::from(card)] += 1;
        Self { travelled: self.travelled + card, turn: self.turn.other(), previous: card, ..self }
    }

    pub fn copies_left(&self, rules: &Rules, card: u8) -> Option<u8> {
        let played = self.played.get(usize::from(card))?;
        Some(rules.copies?.saturating_sub(*played))
    }

    pub fn playable(&self, rules: &Rules) -> Hand {
        if self.travelled >= rules.length() {
            return Hand::EMPTY;
        }
        (rules.hands[self.turn].iter())
            .filter(|&card| rules.repeat || card != self.previous)
            .filter(|&card| self.copies_left(rules, card) != Some(0))
            .collect()
    }

    pub fn outcome(&self, rules: &Rules) -> Option<Outcome> {
        let mover = self.turn.other();
        let (winner, ending) = if self.travelled > rules.length() {
            (self.turn, Ending::WentPast)
        } else if self.travelled == rules.length() {
            (if rules.last == Last::Wins { mover } else { self.turn }, Ending::OnTarget)
        } else if self.playable(rules).is_empty() {
            (mover, Ending::NoCard)
        } else {
            return None;
        };
        Some(Outcome { winner, ending })
    }

    /// The playable cards after which `winner` has won at once.
    pub fn cards_ending_for(&self, rules: &Rules, winner: Colour) -> Hand {
        let ends = |&card: &u8| self.after(card).outcome(rules).is_some_and(|o| o.winner == winner);
        self.playable(rules).iter().filter(ends).collect()
    }
}
