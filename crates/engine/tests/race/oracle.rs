//! A slow search that shares no code with the engine.

use std::collections::{HashMap, HashSet};

use on_target_engine::race::{Direction, Game, Last, Plan, Setup};
use on_target_engine::{Colour, Colour::Blue};

pub struct Oracle {
    setup: Setup,
    known: HashMap<(i16, bool, Vec<u8>), bool>,
}

impl Oracle {
    pub fn new(setup: Setup) -> Self {
        Self { setup, known: HashMap::new() }
    }

    pub fn moved(&self, total: i16, card: u8) -> i16 {
        total + i16::from(card) * if self.setup.direction == Direction::Up { 1 } else { -1 }
    }

    pub fn to_go(&self, total: i16) -> i16 {
        let gap = i16::from(self.setup.target) - total;
        if self.setup.direction == Direction::Up { gap } else { -gap }
    }

    pub fn winning(&mut self, total: i16, turn: Colour, log: &[u8]) -> Vec<u8> {
        let setup = self.setup;
        (1..=13)
            .filter(|&card| setup.hands[turn].contains(card))
            .filter(|card| setup.repeat || log.last() != Some(card))
            .filter(|card| {
                let used = log.iter().filter(|&played| played == card).count();
                setup.copies.is_none_or(|copies| used < copies.into())
            })
            .filter(|&card| {
                self.landed_wins(self.moved(total, card), turn, &[log, &[card]].concat())
            })
            .collect()
    }

    pub fn landed_wins(&mut self, total: i16, mover: Colour, log: &[u8]) -> bool {
        if self.to_go(total) <= 0 {
            return self.to_go(total) == 0 && self.setup.last == Last::Wins;
        }
        let mut memory = if self.setup.copies.is_some() { log.to_vec() } else { Vec::new() };
        memory.sort();
        memory.extend(log.last().filter(|_| !self.setup.repeat));
        let key = (total, mover == Blue, memory);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let wins = self.winning(total, mover.other(), log).is_empty();
        self.known.insert(key, wins);
        wins
    }

    pub fn favourite(&mut self, game: &Game) -> Colour {
        let mover = game.turn().other();
        if self.landed_wins(game.total(), mover, game.cards()) { mover } else { mover.other() }
    }

    pub fn stones(&mut self, colour: Colour) -> Vec<i16> {
        let start = i16::from(self.setup.start);
        let mut landed = HashSet::new();
        let mut to_try = vec![(start, Blue), (start, Blue.other())];
        while let Some((total, turn)) = to_try.pop() {
            for next in self.setup.hands[turn].iter().map(|card| self.moved(total, card)) {
                if self.to_go(next) >= 0 && landed.insert((next, turn == colour)) {
                    to_try.push((next, turn.other()));
                }
            }
        }
        let length = self.setup.start.abs_diff(self.setup.target);
        let mut totals: Vec<i16> = (1..=length).map(|n| self.moved(start, n)).collect();
        totals.retain(|&total| {
            landed.contains(&(total, true)) && self.landed_wins(total, colour, &[])
        });
        totals
    }

    /// The fewest cards until the plan fails, if it can.
    pub fn shortest_failure(&self, plan: &Plan) -> Option<usize> {
        let mut totals = vec![i16::from(self.setup.start)];
        let mut turn = if plan.goes_first { plan.colour } else { plan.colour.other() };
        let target_wins = self.setup.last == Last::Wins;
        for played in 0..=101 {
            let mut next = Vec::new();
            for &total in &totals {
                if self.to_go(total) <= 0 {
                    let mover_won = self.to_go(total) == 0 && target_wins;
                    if mover_won == (turn == plan.colour) {
                        return Some(played);
                    }
                    continue;
                }
                let mut landings: Vec<i16> =
                    self.setup.hands[turn].iter().map(|card| self.moved(total, card)).collect();
                if turn == plan.colour {
                    landings.retain(|&t| {
                        plan.marks.contains(&t) || (self.to_go(t) == 0 && target_wins)
                    });
                }
                if landings.is_empty() {
                    return Some(played);
                }
                next.extend(landings);
            }
            next.sort();
            next.dedup();
            (totals, turn) = (next, turn.other());
        }
        None
    }
}
