use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The engine's only source of chance.
///
/// A seed must deal the same puzzle natively, in wasm and in every later release, so the
/// generator is a named one, every draw is 32 bits wide, and tests pin the results. `rand` promises
/// the generator's stream, but not how it turns that into a range, so that is done here.
#[derive(Clone, Debug)]
pub struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// A generator for one `purpose`, so that a new use of chance never disturbs an existing one.
    pub fn new(seed: &str, purpose: &str) -> Self {
        // FNV-1a: the standard library's hashers may change between Rust versions.
        let bytes = seed.bytes().chain([0xff]).chain(purpose.bytes());
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        Self(Xoshiro256PlusPlus::seed_from_u64(hash))
    }

    /// A number from 0 up to, but not including, `bound`; 0 if there is none.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Canon's method: scale one draw, and take a second only if its carry could change the result.
        let bound = bound.max(1);
        let mut draw = || u64::from(self.0.next_u32()) * u64::from(bound);
        let first = draw();
        let carry = if first as u32 > bound.wrapping_neg() { draw() >> 32 } else { 0 };
        ((first + carry) >> 32) as u32
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high.saturating_sub(low).saturating_add(1))
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u32) as usize)
    }

    /// The index of one of `weights`, in proportion to it. `None` if all are zero.
    pub fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let mut roll = self.below(weights.iter().sum());
        weights.iter().position(|&weight| {
            let hit = roll < weight;
            roll = roll.saturating_sub(weight);
            hit
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
