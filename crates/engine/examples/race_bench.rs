//! Finds the race rules that take longest to solve, and times them against Thirty-One.

use std::{hint::black_box, time::Instant};

use on_target_engine::race::{Challenge, Game, Hand, Setup};
use on_target_engine::{ByColour, Colour};

fn main() {
    // Work grows with the number of cards and of combinations, so the slowest rules are among the
    // longest tracks that each run of cards and size of deck is allowed.
    let mut slowest = (0.0, Setup::default());
    for (low, high) in (1..=4).flat_map(|low| (low..=13).map(move |high| (low, high))) {
        for copies in [1, 2, 3, 4, 5, 6, 8, 12, 20, 40] {
            let hands = ByColour::both((low..=high).collect::<Hand>());
            let deck = Setup { hands, copies: Some(copies), repeat: false, ..Setup::default() };
            let longest = (1..=100).rev().map(|target| Setup { target, ..deck });
            if let Some(setup) = longest.into_iter().find(|setup| setup.check().is_ok()) {
                let time = milliseconds(setup);
                slowest = if time > slowest.0 { (time, setup) } else { slowest };
            }
        }
    }
    let (time, setup) = slowest;
    let cards: Vec<u8> = setup.cards().iter().collect();
    let copies = setup.copies.unwrap_or(0);
    println!("slowest: cards {cards:?}, {copies} copies, no repeat, to {}", setup.target);
    if let Some(classic) = Challenge::with_id("thirty-one") {
        println!("{time:.1} ms, {:.0} times Thirty-One", time / milliseconds(classic.setup));
    }
}

/// Checking and solving, best of three.
fn milliseconds(setup: Setup) -> f64 {
    let once = |_| {
        let started = Instant::now();
        black_box(setup.check().map(|rules| Game::new(rules, Colour::Blue)).is_ok());
        started.elapsed().as_secs_f64() * 1e3
    };
    (0..3).map(once).fold(f64::MAX, f64::min)
}
