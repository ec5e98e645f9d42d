use crate::Strength;
use crate::letters::Rack;
use crate::numbers::Deal;

/// The length of the show's clock.
pub const SHOW_SECONDS: u32 = 30;

/// What is to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Programme {
    /// The player picks how many large tiles, unless the deal settles that.
    Numbers(Deal),
    Letters(LettersDeal),
    /// With a given scramble, or one left to chance.
    Conundrum(Option<Rack>),
    Match(Format),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LettersDeal {
    Picked,
    Vowels(usize),
    Given(Rack),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Letters,
    Numbers,
    Conundrum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Quick,
    Nine,
    Australia,
    Fifteen,
    /// No letters, even in a tie-break.
    Numbers,
}

/// Who plays Red. Blue is always a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    None,
    Human,
    Computer(Strength),
}

impl Programme {
    /// The rounds in order, tie-breaks aside.
    pub fn rounds(&self) -> &'static [Kind] {
        use Kind::{Conundrum as C, Letters as L, Numbers as N};
        match self {
            Self::Numbers(_) => &[N],
            Self::Letters(_) => &[L],
            Self::Conundrum(_) => &[C],
            Self::Match(Format::Quick) => &[L, N, L, N, C],
            Self::Match(Format::Nine) => &[L, L, L, N, L, L, L, N, C],
            Self::Match(Format::Australia) => &[L, L, N, L, L, N, L, N, C],
            Self::Match(Format::Fifteen) => &[L, L, N, L, L, N, L, L, N, L, L, L, L, N, C],
            Self::Match(Format::Numbers) => &[N, N, N, N, N],
        }
    }

    /// Whether a player chooses the tiles.
    pub fn needs_picks(&self) -> bool {
        match self {
            Self::Numbers(deal) => deal.needs_picks(),
            Self::Letters(deal) => *deal == LettersDeal::Picked,
            Self::Conundrum(_) => false,
            Self::Match(_) => true,
        }
    }

    /// Whether its given letters read rudely, and so are shown in another order.
    pub fn was_reordered(&self) -> bool {
        matches!(self, Self::Letters(LettersDeal::Given(rack)) | Self::Conundrum(Some(rack)) if rack.rude_order().is_some())
    }

    pub fn is_match(&self) -> bool {
        matches!(self, Self::Match(_))
    }
}
