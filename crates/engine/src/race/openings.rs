//! A few unseen races in a row, with one question for each: first or second, and which card?

use super::{Challenge, Direction, Game, Hand, Setup};
use crate::{ByColour, Colour, SeededRng, Strength};

/// For each race, the range of its highest card and of its length. They grow, until the stones are
/// too many to count back one by one.
const SIZES: [[(u32, u32); 2]; 5] = [
    [(2, 3), (8, 14)],
    [(3, 5), (13, 22)],
    [(4, 6), (18, 30)],
    [(5, 8), (28, 45)],
    [(7, 9), (40, 60)],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    First(u8),
    Second,
}

/// The pupil is Blue.
#[derive(Clone, Debug, PartialEq)]
pub struct Openings {
    races: Vec<Game>,
    answers: Vec<Opening>,
    /// The race on show, from 0.
    place: usize,
    seed: String,
}

impl Openings {
    /// The races count in the same direction as `like`, and have the same ending.
    pub fn deal(like: &Setup, seed: &str) -> Self {
        let mut rng = SeededRng::new(seed, "openings");
        // Always choosing one way must not score well, and nor may counting on how many of each.
        let mut goes_second = [true, rng.chance(50), false, false, false];
        rng.shuffle(&mut goes_second);
        let race = |([cards, lengths], goes_second): ([(u32, u32); 2], bool)| loop {
            let highest = rng.between(cards.0, cards.1) as u8;
            let length = rng.between(lengths.0, lengths.1) as u8;
            let (start, target) =
                if like.direction == Direction::Up { (0, length) } else { (length, 0) };
            let hands = ByColour::both(Hand::up_to(highest));
            let setup = Setup { start, target, hands, repeat: true, copies: None, ..*like };
            let game = setup.check().ok().map(|rules| Game::new(rules, Colour::Blue));
            let is_unseen = Challenge::with_setup(&setup).is_none();
            if let Some(game) =
                game.filter(|game| is_unseen && game.winning_cards().is_empty() == goes_second)
            {
                break game;
            }
        };
        let races = SIZES.into_iter().zip(goes_second).map(race).collect();
        Self { races, answers: Vec::new(), place: 0, seed: seed.into() }
    }

    pub fn races(&self) -> &[Game] {
        &self.races
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn race(&self) -> &Game {
        &self.races[self.place]
    }

    pub fn answers(&self) -> &[Opening] {
        &self.answers
    }

    /// `None` if this race has its answer, or has no such card.
    pub fn answer(&mut self, opening: Opening) -> Option<()> {
        let is_held =
            !matches!(opening, Opening::First(card) if !self.race().playable().contains(card));
        (is_held && self.answers.len() == self.place).then(|| self.answers.push(opening))
    }

    /// `None` until this race has its answer, and after the last.
    pub fn go_on(&mut self) -> Option<()> {
        (self.answers.len() > self.place && !self.is_over()).then(|| self.place += 1)
    }

    pub fn is_over(&self) -> bool {
        self.answers.len() == self.races.len()
    }

    pub fn right_answer(&self, race: usize) -> Opening {
        self.races.get(race).and_then(Game::best_card).map_or(Opening::Second, Opening::First)
    }

    /// For each answer so far.
    pub fn results(&self) -> Vec<bool> {
        self.answers
            .iter()
            .enumerate()
            .map(|(race, &given)| given == self.right_answer(race))
            .collect()
    }

    /// An answered race to its end, with perfect play on both sides after the opening.
    pub fn played_out(&self, race: usize) -> Option<Game> {
        let mut game = self.races.get(race)?.clone();
        match *self.answers.get(race)? {
            Opening::First(card) => game.play(card).ok()?,
            Opening::Second => game = game.rematch(Colour::Red),
        }
        let mut rng = SeededRng::new(&self.seed, &format!("played out {race}"));
        while let Some(card) =
            game.outcome().is_none().then(|| game.computer_card(Strength::Hard, &mut rng))
        {
            game.play(card?).ok()?;
        }
        Some(game)
    }
}
