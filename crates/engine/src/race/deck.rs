use super::{Rules, position::Played};

/// Numbers every combination of played cards that falls short of the target.
///
/// The numbering is dictionary order on the counts, so one more card always gives a higher
/// number. The search can then fill a flat table from the end, with no hashing or recursion.
#[derive(Debug)]
pub(super) struct Combinations {
    cards: Vec<u8>,
    copies: u8,
    length: usize,
    /// `ways[i][room]`: combinations of `cards[i..]` that add up to at most `room`.
    ways: Vec<Vec<u32>>,
}

impl Combinations {
    pub fn new(rules: &Rules) -> Self {
        let cards: Vec<u8> = rules.cards().iter().collect();
        let (copies, length) = (rules.copies.unwrap_or(u8::MAX), usize::from(rules.length()));
        let mut ways = vec![vec![1_u32; length]; cards.len() + 1];
        for (i, &card) in cards.iter().enumerate().rev() {
            for room in 0..length {
                let rooms = (0..=room).rev().step_by(card.into()).take(usize::from(copies) + 1);
                ways[i][room] = rooms.fold(0, |sum, left| ways[i + 1][left].saturating_add(sum));
            }
        }
        Self { cards, copies, length, ways }
    }

    pub fn count(&self) -> u32 {
        self.ways[0][self.length - 1]
    }

    pub fn number(&self, played: &Played) -> usize {
        let (mut number, mut room) = (0, self.length - 1);
        for (&card, later) in self.cards.iter().zip(&self.ways[1..]) {
            for _ in 0..played[usize::from(card)] {
                number += later[room];
                room -= usize::from(card);
            }
        }
        number as usize
    }

    /// Every combination with its sum, from the highest number down.
    pub fn descending(&self) -> impl Iterator<Item = (Played, u8)> {
        std::iter::successors(Some(self.filled(Played::default(), 0, 0)), |&(mut played, sum)| {
            let i = self.cards.iter().rposition(|&card| played[usize::from(card)] > 0)?;
            played[usize::from(self.cards[i])] -= 1;
            Some(self.filled(played, sum - self.cards[i], i + 1))
        })
    }

    /// Adds as many as fit of each card from `cards[from]` on.
    fn filled(&self, mut played: Played, mut sum: u8, from: usize) -> (Played, u8) {
        for &card in &self.cards[from..] {
            let count = self.copies.min((self.length as u8 - 1 - sum) / card);
            played[usize::from(card)] = count;
            sum += count * card;
        }
        (played, sum)
    }
}
