//! Invariants for any text: no panic, and whatever parses is formatted and parsed again to the same
//! value. Each law returns whether the text parsed. `fuzz/` uses this file too.

use on_target_engine::numbers::{Method, Operations, Puzzle};
use on_target_formats::link::GameLink;
use on_target_formats::route::Route;

/// An invalid link must still fall back to a valid route.
pub fn check_link(text: &str) -> bool {
    let parsed = Route::parse(text);
    let route = parsed.clone().unwrap_or_else(|_| Route::parse_lossy(text));
    assert_eq!(Route::parse(&format!("#/{route}")).as_ref(), Ok(&route), "{text:?}");
    if let Route::Game(link) = &route {
        let edited = GameLink::parse(link.path(), &link.to_editable_query());
        assert_eq!(edited, Ok(Some(link.clone())), "{text:?}");
    }
    parsed.is_ok()
}

/// Formatting may reorder a sum or a product, but preserves its value and its tiles.
pub fn check_method(text: &str) -> bool {
    let list_tiles = |method: &Method| {
        let printed = method.to_string();
        let numbers = printed.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
        let mut tiles: Vec<u64> = numbers.collect();
        tiles.sort_unstable();
        tiles
    };
    let mut parsed = false;
    for (dealt, target, operations) in [
        (&[100, 25, 6, 7, 3, 9][..], 632, Operations::All),
        (&[1, 1, 2, 2, 3, 4], 6, Operations::All),
        (&[999, 999, 999, 999, 999, 100], 9999, Operations::All),
        (&[9, 5, 4], 10, Operations::AddSubtract),
    ] {
        let puzzle = Puzzle::new(dealt, target, operations).unwrap();
        let Ok(method) = puzzle.check(text) else { continue };
        let printed = method.to_string();
        assert_eq!(list_tiles(&method).len(), method.tile_count() as usize, "{text:?}");
        // A move log leaves out the spaces.
        for printed in [printed.replace(' ', ""), printed] {
            let again = puzzle.check(&printed).unwrap_or_else(|why| panic!("{text:?}: {why:?}"));
            assert_eq!((again.value(), list_tiles(&again)), (method.value(), list_tiles(&method)));
            assert_eq!(again.to_string(), method.to_string(), "{text:?}");
        }
        parsed = true;
    }
    parsed
}
