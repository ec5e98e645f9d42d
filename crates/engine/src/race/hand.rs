pub const HIGHEST_CARD: u8 = 13;

/// A set of cards from 1 to [`HIGHEST_CARD`]. Other numbers are never in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand(u16);

impl Hand {
    pub const EMPTY: Self = Self(0);

    /// The cards 1 to `highest`.
    pub const fn up_to(highest: u8) -> Self {
        let highest = if highest < HIGHEST_CARD { highest } else { HIGHEST_CARD };
        Self((2 << highest) - 2)
    }

    pub(super) const fn of(cards: &[u8]) -> Self {
        match cards {
            [] => Self::EMPTY,
            [card, rest @ ..] => Self(Self::of(rest).0 | 1 << *card),
        }
    }

    pub fn contains(self, card: u8) -> bool {
        self.0 & bit(card) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Lowest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u8> {
        (1..HIGHEST_CARD + 1).filter(move |&card| self.contains(card))
    }

    pub fn lowest(self) -> Option<u8> {
        self.iter().next()
    }

    pub fn highest(self) -> Option<u8> {
        self.iter().next_back()
    }

    /// Whether no card is missing between the lowest and the highest.
    pub fn is_run(self) -> bool {
        self.lowest().zip(self.highest()).is_some_and(|(low, high)| self == (low..=high).collect())
    }

    pub fn with(self, card: u8) -> Self {
        Self(self.0 | bit(card))
    }

    pub fn without(self, card: u8) -> Self {
        Self(self.0 & !bit(card))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn odd(self) -> Self {
        Self(self.0 & 0xaaaa)
    }

    pub fn even(self) -> Self {
        Self(self.0 & 0x5555)
    }
}

impl FromIterator<u8> for Hand {
    fn from_iter<I: IntoIterator<Item = u8>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::with)
    }
}

fn bit(card: u8) -> u16 {
    if (1..=HIGHEST_CARD).contains(&card) { 1 << card } else { 0 }
}
