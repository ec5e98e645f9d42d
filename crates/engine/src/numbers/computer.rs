use super::brackets::{Signs, bracketings};
use super::{Method, Puzzle, solver::Search};
use crate::{SeededRng, Strength};

impl Puzzle {
    /// The computer's answer. The more tiles the best method needs, the likelier it is to miss it
    /// and settle for something near.
    pub fn attempt(&self, strength: Strength, rng: &mut SeededRng) -> Method {
        let best = self.friendliest();
        if rng.chance(finds(strength, best.tile_count())) {
            return best;
        }
        if let Some(signs) = self.signs() {
            let placings = bracketings(self.tiles(), Signs::Given(signs), None);
            return rng.pick(&placings).cloned().map_or(best, Method::in_its_own_order);
        }
        // Like a person short of time, it looks outwards and takes the first value it spots.
        let missed = self.distance(best.value());
        let reach = self.reach(2 * self.target());
        let spotted = (missed + 1..self.target()).find_map(|distance| {
            let mut values: Vec<u64> = self.values_at(distance).collect();
            rng.shuffle(&mut values);
            values.into_iter().find(|&value| {
                let tiles = reach.fewest_tiles(value);
                tiles.is_some_and(|tiles| rng.chance(finds(strength, tiles) / 2))
            })
        });
        let search = Search::new(self.tiles(), self.operations());
        search.shortest_solutions(spotted.into_iter()).into_iter().next().unwrap_or(best)
    }
}

/// How often in a hundred it finds a method of so many tiles. From three tiles up, `Medium` has
/// the record of televised contestants.
fn finds(strength: Strength, tiles: u32) -> u32 {
    let rates = match strength {
        Strength::Easy => [100, 85, 60, 30, 10, 2],
        Strength::Medium => [100, 99, 96, 83, 59, 26],
        Strength::Hard => [100, 100, 100, 98, 90, 70],
    };
    rates[tiles as usize - 1]
}
