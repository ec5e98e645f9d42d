use super::{Hand, Last, Rules, deck::Combinations, position::Position};
use crate::{ByColour, Colour};

/// The exact answer to every position of one rule set, worked backwards from the target.
///
/// Each entry holds the cards that would win if they may be played. "No repeat" only removes one
/// card from that set, so it adds no entries.
#[derive(Debug)]
pub(super) struct Search {
    pub rules: Rules,
    /// Present when cards can run out. Otherwise entries go by the distance travelled.
    deck: Option<Combinations>,
    winners: Vec<ByColour<Hand>>,
}

impl Search {
    pub fn new(rules: Rules) -> Self {
        let deck = rules.can_run_out().then(|| Combinations::new(&rules));
        let entries = deck.as_ref().map_or(rules.length().into(), |deck| deck.count() as usize);
        let mut search = Self { rules, deck, winners: Vec::new() };
        let mut winners = vec![ByColour::default(); entries];
        let start = Position::start(Colour::Blue);
        match &search.deck {
            Some(deck) => {
                for (entry, (played, travelled)) in (0..entries).rev().zip(deck.descending()) {
                    winners[entry] =
                        search.solve(&winners, Position { played, travelled, ..start });
                }
            }
            None => {
                for travelled in (0..rules.length()).rev() {
                    winners[usize::from(travelled)] =
                        search.solve(&winners, Position { travelled, ..start });
                }
            }
        }
        search.winners = winners;
        search
    }

    /// The cards with which the player to move can force a win.
    pub fn winning_cards(&self, position: &Position) -> Hand {
        if position.travelled >= self.rules.length() {
            return Hand::EMPTY;
        }
        self.allowed(self.winners[self.entry(position)][position.turn], position.previous)
    }

    /// Who wins from here with best play.
    pub fn favourite(&self, position: &Position) -> Colour {
        match position.outcome(&self.rules) {
            Some(outcome) => outcome.winner,
            None if self.winning_cards(position).is_empty() => position.turn.other(),
            None => position.turn,
        }
    }

    /// One entry, from the entries nearer the target.
    fn solve(&self, winners: &[ByColour<Hand>], position: Position) -> ByColour<Hand> {
        let rules = &self.rules;
        let to_go = rules.length() - position.travelled;
        let mut entry = ByColour::both(Hand::EMPTY);
        for card in rules.cards().iter().take_while(|&card| card <= to_go) {
            if position.copies_left(rules, card) == Some(0) {
                continue;
            }
            let replies = (card < to_go).then(|| winners[self.entry(&position.after(card))]);
            for colour in Colour::BOTH {
                let wins = replies.map_or(rules.last == Last::Wins, |replies| {
                    self.allowed(replies[colour.other()], card).is_empty()
                });
                if wins && rules.hands[colour].contains(card) {
                    entry[colour] = entry[colour].with(card);
                }
            }
        }
        entry
    }

    fn allowed(&self, cards: Hand, previous: u8) -> Hand {
        if self.rules.repeat { cards } else { cards.without(previous) }
    }

    fn entry(&self, position: &Position) -> usize {
        self.deck.as_ref().map_or(position.travelled.into(), |deck| deck.number(&position.played))
    }
}
