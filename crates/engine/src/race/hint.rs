use super::{Game, Hand, position::Position};
use crate::{ByColour, Colour};

/// A question, the last stone, all the stones, the card.
pub const HINT_STAGES: u8 = 4;

/// What is true of a race for one player, whatever has been played so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Totals past the start that win for this player, in playing order. Empty when the total
    /// alone does not decide.
    pub stones: Vec<i16>,
    /// The stone nearest the target, the target itself aside.
    pub last_stone: Option<i16>,
    pub pattern: Pattern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Formula(Formula),
    /// Stones exist, but the formula does not give them. They may repeat along this track.
    Stones {
        repeat_every: Option<u8>,
        because: Unusual,
    },
    /// More than the total matters, so there are only winning cards.
    NoStones {
        because: Unusual,
    },
}

/// Stones lie at `end − i × (n + 1)`, or `end + i × (n + 1)` counting down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formula {
    /// The target, or the total just short of it when the last card loses.
    pub end: i16,
    /// n.
    pub highest: u8,
}

/// What stands in the way of answering each card so that the pair makes n + 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusual {
    /// The other player has `card`, and this one lacks its `partner`.
    NoPartner {
        card: u8,
        partner: u8,
    },
    /// This card is its own partner, and may not be repeated.
    OwnPartner {
        card: u8,
    },
    CardsRunOut,
    /// Nothing does: totals `sum` apart, counted back from `end`, still win, but others may too.
    OtherWays {
        sum: u8,
        end: i16,
    },
}

impl Game {
    /// The totals that `colour` can land on and that then win, where the total alone decides.
    pub fn stones(&self, colour: Colour) -> Option<Vec<i16>> {
        let (rules, landings) = (self.rules(), self.landings()[colour]);
        let is_stone = |&at: &u8| landings >> at & 1 == 1 && self.wins_from(at, colour);
        let stones = (1..=rules.length()).filter(is_stone).map(|at| rules.total_after(at));
        rules.total_decides().then(|| stones.collect())
    }

    pub fn hint(&self, colour: Colour) -> Hint {
        let rules = self.rules();
        let highest = rules.cards().highest().unwrap_or(1);
        let usual_hands = Colour::BOTH.iter().all(|&c| rules.hands[c] == Hand::up_to(highest));
        let because = self.unusual(colour, highest + 1);
        let stones = self.stones(colour);
        let pattern = match &stones {
            None => Pattern::NoStones { because },
            Some(_) if usual_hands => {
                Pattern::Formula(Formula { end: rules.total_after(rules.safe_length()), highest })
            }
            Some(stones) => Pattern::Stones {
                repeat_every: self.period(colour).filter(|_| !stones.is_empty()),
                because,
            },
        };
        let stones = stones.unwrap_or_default();
        let last_stone = stones.iter().rev().copied().find(|&at| at != i16::from(rules.target));
        Hint { stones, last_stone, pattern }
    }

    fn wins_from(&self, travelled: u8, colour: Colour) -> bool {
        self.search.favourite(&Position { travelled, ..Position::start(colour.other()) }) == colour
    }

    /// A bit for each distance at which a player's card can land, whoever starts.
    fn landings(&self) -> ByColour<u128> {
        let mut landings = ByColour::both(1);
        for at in 0..self.rules().length() {
            for colour in Colour::BOTH {
                for card in self.rules().hands[colour].iter() {
                    landings[colour] |= (landings[colour.other()] & 1 << at) << card;
                }
            }
        }
        landings
    }

    fn unusual(&self, colour: Colour, sum: u8) -> Unusual {
        let rules = self.rules();
        let theirs = rules.hands[colour.other()];
        if let Some(card) = theirs.iter().find(|card| !rules.hands[colour].contains(sum - card)) {
            Unusual::NoPartner { card, partner: sum - card }
        } else if !rules.repeat && sum.is_multiple_of(2) && theirs.contains(sum / 2) {
            Unusual::OwnPartner { card: sum / 2 }
        } else if rules.can_run_out() {
            Unusual::CardsRunOut
        } else {
            Unusual::OtherWays { sum, end: rules.total_after(rules.safe_length()) }
        }
    }

    /// The shortest repeat that holds along the whole track and fits on it twice.
    fn period(&self, colour: Colour) -> Option<u8> {
        let rules = self.rules();
        let wins = |at| self.wins_from(at, colour);
        let repeats =
            |&every: &u8| (1..=rules.length() - every).all(|at| wins(at) == wins(at + every));
        (1..=rules.length() / 2).find(repeats)
    }
}

impl Formula {
    /// The `i` that gives this stone.
    pub fn steps_back(&self, stone: i16) -> u16 {
        self.end.abs_diff(stone) / (u16::from(self.highest) + 1)
    }
}
