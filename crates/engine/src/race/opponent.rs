use super::{Game, Hand, Rules, position::Position};
use crate::{SeededRng, Strength};

impl Game {
    /// The computer's card, or `None` once the game is over.
    ///
    /// `Easy` has no plan and often overlooks a win. `Medium` plans only once the target is two
    /// cards away. `Hard` never misses a win.
    pub fn computer_card(&self, strength: Strength, rng: &mut SeededRng) -> Option<u8> {
        let (rules, position) = (self.rules(), self.position());
        let to_go = rules.length().saturating_sub(position.travelled);
        let near = to_go <= 2 * rules.cards().highest()?;
        let finishers = position.cards_ending_for(rules, position.turn);
        let safe = surviving(rules, position, 1);
        let choices = match strength {
            Strength::Easy if rng.chance(35) => [finishers, safe, Hand::EMPTY],
            Strength::Easy => {
                [safe.iter().filter(|&c| !finishers.contains(c)).collect(), safe, safe]
            }
            Strength::Medium if !near => [finishers, safe, Hand::EMPTY],
            Strength::Medium | Strength::Hard => {
                [finishers, self.winning_cards(), holding_out(rules, position)]
            }
        };
        let cards = choices.into_iter().find(|cards| !cards.is_empty()).unwrap_or(self.playable());
        rng.pick(&cards.iter().collect::<Vec<_>>()).copied()
    }
}

/// The cards that put off a loss, as far as two turns ahead. Looking further would always choose
/// the lowest card, and a pupil learns more from meeting every reply.
fn holding_out(rules: &Rules, position: Position) -> Hand {
    let mut by_depth = (1..=3).rev().map(|moves| surviving(rules, position, moves));
    by_depth.find(|cards| !cards.is_empty()).unwrap_or_default()
}

/// The cards with which the player to move is sure not to have lost within `moves` cards.
fn surviving(rules: &Rules, position: Position, moves: u8) -> Hand {
    fn lost(rules: &Rules, position: Position, player: crate::Colour, moves: u8) -> bool {
        if let Some(outcome) = position.outcome(rules) {
            return outcome.winner != player;
        }
        let mut lines = (position.playable(rules).iter())
            .map(|card| lost(rules, position.after(card), player, moves - 1));
        moves > 0 && if position.turn == player { lines.all(|l| l) } else { lines.any(|l| l) }
    }
    let survives = |&card: &u8| !lost(rules, position.after(card), position.turn, moves - 1);
    position.playable(rules).iter().filter(survives).collect()
}
