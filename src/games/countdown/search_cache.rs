//! Caches the solver's results for the latest puzzle, because the stage, the side panel and the
//! announcer all need them at once.

use leptos::prelude::*;
use on_target_engine::numbers::{Method, Puzzle};

type CacheEntry = StoredValue<Option<(Puzzle, Method)>>;

#[derive(Clone, Copy, Default)]
pub struct SearchCache {
    nearest: CacheEntry,
    model_answer: CacheEntry,
}

/// Provides an empty cache as context. Each screen that shows solutions must call this.
pub fn provide_search_cache() -> SearchCache {
    let cache = SearchCache::default();
    provide_context(cache);
    cache
}

/// Returns the screen's cache, or an unshared one if the screen has provided none.
pub fn use_search_cache() -> SearchCache {
    use_context().unwrap_or_default()
}

impl SearchCache {
    /// Returns the distance from the target of `puzzle` to the nearest reachable value.
    pub fn find_min_distance(self, puzzle: &Puzzle) -> u64 {
        puzzle.distance(get_or_search(self.nearest, puzzle, Puzzle::nearest).value())
    }

    pub fn find_model_answer(self, puzzle: &Puzzle) -> Method {
        get_or_search(self.model_answer, puzzle, Puzzle::model_answer)
    }
}

fn get_or_search(entry: CacheEntry, puzzle: &Puzzle, search: fn(&Puzzle) -> Method) -> Method {
    let mut entry = entry.write_value();
    entry.take_if(|(cached_puzzle, _)| cached_puzzle != puzzle);
    entry.get_or_insert_with(|| (puzzle.clone(), search(puzzle))).1.clone()
}
