use std::sync::Arc;

use super::{Hand, Outcome, Rules, position::Position, search::Search, sums::Sums};
use crate::{ByColour, Colour};

/// A race: its rules, who began, and the cards played since.
///
/// Making one solves the rules. Clones and rematches share that work.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) search: Arc<Search>,
    first: Colour,
    cards: Vec<u8>,
    pub(super) sums: Sums,
}

/// One card, and where it took the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    pub colour: Colour,
    pub card: u8,
    pub from: i16,
    pub to: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    #[error("the game is over")]
    GameOver,
    #[error("the card is not in the hand")]
    NotInHand,
    #[error("the card repeats the previous one")]
    JustPlayed,
    #[error("no copy of the card remains")]
    NoneLeft,
    #[error("a question is unanswered")]
    QuestionOpen,
}

impl Game {
    pub fn new(rules: Rules, first: Colour) -> Self {
        Self {
            search: Arc::new(Search::new(rules)),
            first,
            cards: Vec::new(),
            sums: Sums::default(),
        }
    }

    /// A new game under the same rules.
    pub fn rematch(&self, first: Colour) -> Self {
        Self { search: self.search.clone(), first, cards: Vec::new(), sums: self.sums.before(0) }
    }

    /// This game as it stood after its first `moves` cards.
    pub fn rewound(&self, moves: usize) -> Self {
        let cards = self.cards.iter().copied().take(moves).collect();
        Self {
            search: self.search.clone(),
            first: self.first,
            cards,
            sums: self.sums.before(moves),
        }
    }

    /// Plays a card for whoever's turn it is, with no question asked.
    pub fn play(&mut self, card: u8) -> Result<(), PlayError> {
        if self.outcome().is_some() {
            Err(PlayError::GameOver)
        } else if !self.rules().hands[self.turn()].contains(card) {
            Err(PlayError::NotInHand)
        } else if self.copies_left(card) == Some(0) {
            Err(PlayError::NoneLeft)
        } else if !self.playable().contains(card) {
            Err(PlayError::JustPlayed)
        } else {
            self.cards.push(card);
            self.sums.held = None;
            Ok(())
        }
    }

    /// The game before the latest card of any player for whom `is_person` holds, so that an undo
    /// takes the computer's reply back too. `None` if no person has played.
    pub fn undone(&self, is_person: impl Fn(Colour) -> bool) -> Option<Self> {
        let held = self.sums.held.map(|_| self.cards.len());
        let moves = held.or_else(|| self.hops().iter().rposition(|hop| is_person(hop.colour)));
        moves.map(|moves| self.rewound(moves))
    }

    pub fn rules(&self) -> &Rules {
        &self.search.rules
    }

    pub fn first(&self) -> Colour {
        self.first
    }

    pub fn cards(&self) -> &[u8] {
        &self.cards
    }

    pub fn turn(&self) -> Colour {
        self.position().turn
    }

    pub fn total(&self) -> i16 {
        self.rules().total_after(self.position().travelled)
    }

    pub fn hops(&self) -> Vec<Hop> {
        let total = |position: Position| self.rules().total_after(position.travelled);
        let mut position = Position::start(self.first);
        let hop = |&card: &u8| {
            let before = position;
            position = position.after(card);
            Hop { colour: before.turn, card, from: total(before), to: total(position) }
        };
        self.cards.iter().map(hop).collect()
    }

    /// The cards that may be played now, including any that go past the target.
    pub fn playable(&self) -> Hand {
        self.position().playable(self.rules())
    }

    /// `None` without a deck.
    pub fn copies_left(&self, card: u8) -> Option<u8> {
        self.position().copies_left(self.rules(), card)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome(self.rules())
    }

    /// A tally of games won, with this one added if it is over.
    pub fn counted_in(&self, mut tally: ByColour<u32>) -> ByColour<u32> {
        if let Some(Outcome { winner, .. }) = self.outcome() {
            tally[winner] = tally[winner].saturating_add(1);
        }
        tally
    }

    /// The cards with which the player to move can force a win.
    pub fn winning_cards(&self) -> Hand {
        self.search.winning_cards(&self.position())
    }

    /// Who can force a win from here.
    pub fn favourite(&self) -> Colour {
        self.search.favourite(&self.position())
    }

    /// Who must start for `colour` to be able to force a win: `colour` itself if either will do.
    pub fn winning_starter(&self, colour: Colour) -> Option<Colour> {
        [colour, colour.other()]
            .into_iter()
            .find(|&first| self.rematch(first).favourite() == colour)
    }

    /// A card that forces a win: one that wins at once if there is one, else the highest.
    pub fn best_card(&self) -> Option<u8> {
        let finishers = self.position().cards_ending_for(self.rules(), self.turn());
        finishers.highest().or(self.winning_cards().highest())
    }

    pub(super) fn position(&self) -> Position {
        self.cards.iter().fold(Position::start(self.first), |position, &card| position.after(card))
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.rules(), self.first, &self.cards, &self.sums)
            == (other.rules(), other.first, &other.cards, &other.sums)
    }
}
