//! A solver with no tricks, sharing no code with the engine: the baseline and the oracle.

/// Calls `visit` with every value of every subset of `tiles`, and the size of that subset.
pub fn every_value(tiles: &[u64], products: bool, mut visit: impl FnMut(u64, u32)) {
    let subsets = 1_usize << tiles.len();
    let mut table: Vec<Vec<u64>> = vec![Vec::new()];
    for subset in 1..subsets {
        let mut values = Vec::new();
        if subset.count_ones() == 1 {
            values.push(tiles[subset.ilog2() as usize]);
        }
        let mut part = (subset - 1) & subset;
        while part > subset - part {
            for &x in &table[part] {
                for &y in &table[subset - part] {
                    let (larger, smaller) = (x.max(y), x.min(y));
                    values.push(larger + smaller);
                    if larger != smaller {
                        values.push(larger - smaller);
                    }
                    if products {
                        values.push(larger * smaller);
                        if larger % smaller == 0 {
                            values.push(larger / smaller);
                        }
                    }
                }
            }
            part = (part - 1) & subset;
        }
        values.iter().for_each(|&value| visit(value, subset.count_ones()));
        if subset + 1 < subsets {
            values.sort_unstable();
            values.dedup();
        }
        table.push(values);
    }
}

/// The least distance from `target`, and the fewest tiles that come so near.
pub fn nearest(tiles: &[u64], target: u64, products: bool) -> (u64, u32) {
    let mut best = (u64::MAX, 0);
    every_value(tiles, products, |value, count| best = best.min((value.abs_diff(target), count)));
    best
}
