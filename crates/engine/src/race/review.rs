use super::{Game, Hop};
use crate::Colour;

/// A game seen with hindsight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Who could force a win at the start, then after each card.
    pub favourites: Vec<Colour>,
    /// Every card that gave a forced win away, in order.
    pub slips: Vec<Slip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many cards had been played before it.
    pub after_moves: usize,
    pub played: Hop,
    pub better: Hop,
}

impl Game {
    pub fn review(&self) -> Review {
        let favourites: Vec<Colour> =
            (0..=self.cards().len()).map(|moves| self.rewound(moves).favourite()).collect();
        let slip = |(after_moves, played): (usize, Hop)| {
            let mut instead = self.rewound(after_moves);
            instead.play(instead.best_card()?).ok()?;
            let better = instead.hops().pop()?;
            (favourites[after_moves + 1] != played.colour).then_some(Slip {
                after_moves,
                played,
                better,
            })
        };
        let slips = self.hops().into_iter().enumerate().filter_map(slip).collect();
        Review { favourites, slips }
    }
}

impl Review {
    /// The card that threw the game away: the loser's last slip, since any earlier one was given
    /// back. `None` if the loser never had a chance.
    pub fn turning_point(&self) -> Option<Slip> {
        self.slips.last().copied()
    }
}
