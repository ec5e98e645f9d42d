//! Sets of tiles as bits, and families of such sets as bits again.

use std::ops::{BitAnd, BitOr};

/// Bit `i` stands for tile `i`, so six tiles have 64 subsets.
pub type Subset = usize;

/// Bit `s` stands for subset `s`, so one `&` asks a question of all 64.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Family(u64);

impl Family {
    /// The subsets of `tiles` that hold `size` tiles.
    #[inline(always)]
    pub fn within(tiles: Subset, size: u32) -> Self {
        Self(WITHIN[tiles % 64] & OF_SIZE[size as usize % 8])
    }

    /// The subsets that hold the tile at `index`.
    #[inline(always)]
    pub fn holding(index: u32) -> Self {
        Self(!WITHIN[!(1 << index) % 64])
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn insert(&mut self, subset: Subset) {
        self.0 |= 1 << subset;
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl BitAnd for Family {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Family {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Iterator for Family {
    type Item = Subset;

    #[inline(always)]
    fn next(&mut self) -> Option<Subset> {
        if self.is_empty() {
            return None;
        }
        let first = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(first as Subset)
    }
}

static WITHIN: [u64; 64] = {
    let mut families = [0; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (tiles, subset) = (pair / 64, pair % 64);
        families[tiles] |= ((subset & tiles == subset) as u64) << subset;
        pair += 1;
    }
    families
};

static OF_SIZE: [u64; 8] = {
    let mut families = [0; 8];
    let mut subset = 0_u32;
    while subset < 64 {
        families[subset.count_ones() as usize] |= 1 << subset;
        subset += 1;
    }
    families
};
