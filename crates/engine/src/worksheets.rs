//! What every game's worksheets share. Each game deals its own in its `worksheets` module.

use crate::SeededRng;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// Deals until there are `count` with no two alike, giving up long after any real deal would.
pub(crate) fn deal_distinct<T>(
    count: usize,
    seed: &str,
    alike: fn(&T, &T) -> bool,
    mut deal: impl FnMut(u32, &mut SeededRng) -> Option<T>,
) -> Vec<T> {
    let mut dealt = Vec::new();
    for attempt in 0..200 {
        if dealt.len() == count {
            break;
        }
        // Each has its own generator, so that a correction to one puzzle leaves the others alone.
        let mut rng = SeededRng::new(seed, &format!("worksheet {attempt}"));
        let next = deal(dealt.len() as u32, &mut rng)
            .filter(|next| !dealt.iter().any(|other| alike(other, next)));
        dealt.extend(next);
    }
    dealt
}
