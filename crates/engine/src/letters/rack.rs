use super::spelling::only_letters;
use super::{SHORTEST, TILES, folded, reads_rudely};
use crate::SeededRng;

/// Three to nine tiles, in an order that is safe to show.
#[derive(Clone, Debug, Eq)]
pub struct Rack {
    tiles: String,
    rude_order: Option<String>,
}

/// How the tiles came by their order is no part of a puzzle, or of its link.
impl PartialEq for Rack {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }
}

/// Why some text is not a rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RackError {
    #[error("{0:?} is not a letter")]
    NotALetter(char),
    /// Fewer than [`SHORTEST`] letters: this many.
    #[error("letter count {0} is below the minimum")]
    TooFew(usize),
    /// More than [`TILES`] letters: this many.
    #[error("letter count {0} is above the maximum")]
    TooMany(usize),
    /// The letters read rudely in every order.
    #[error("every order of the letters is blocked")]
    Blocked,
}

/// Enough that a rack with one safe order in fifty all but always finds it.
const SHUFFLES: u32 = 1000;

impl Rack {
    /// A rack from typed or linked letters, in any case, with or without separators.
    ///
    /// Letters that would read rudely are reordered, the same way every time.
    pub fn new(typed: &str) -> Result<Self, RackError> {
        let letters =
            only_letters(&folded(typed), " \n,;.-/+|_\"“”").map_err(RackError::NotALetter)?;
        match letters.len() {
            count if count < SHORTEST => Err(RackError::TooFew(count)),
            count if count > TILES => Err(RackError::TooMany(count)),
            _ if !reads_rudely(&letters) => Ok(Self::of(letters)),
            _ => {
                let rack =
                    Self::of(letters.clone()).shuffled(&mut SeededRng::new(&letters, "reorder"));
                if rack.tiles == letters {
                    return Err(RackError::Blocked);
                }
                Ok(Self { rude_order: Some(letters), ..rack })
            }
        }
    }

    /// The tiles from left to right.
    pub fn letters(&self) -> &str {
        &self.tiles
    }

    /// The letters as they were entered, if they had to be reordered. Never show them.
    pub fn rude_order(&self) -> Option<&str> {
        self.rude_order.as_deref()
    }

    pub(super) fn of(tiles: String) -> Self {
        Self { tiles, rude_order: None }
    }

    /// The same tiles in another safe order. A rack that has no other stays as it is.
    pub fn shuffled(&self, rng: &mut SeededRng) -> Self {
        let mut tiles: Vec<char> = self.tiles.chars().collect();
        for _ in 0..SHUFFLES {
            rng.shuffle(&mut tiles);
            let row: String = tiles.iter().collect();
            if row != self.tiles && !reads_rudely(&row) {
                return Self::of(row);
            }
        }
        self.clone()
    }
}
