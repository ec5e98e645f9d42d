use on_target_engine::{
    SeededRng, Strength,
    numbers::{Deal, Operations, Puzzle, PuzzleRefusal, points, selections},
};

use crate::{any_puzzle, assert_legal, best, has_products, plain, puzzle};

#[test]
fn known_answers() {
    let known: [(&[u64], u64, u64, u32); 12] = [
        (&[8, 7, 7, 75, 25, 100], 253, 0, 6),
        (&[6, 7, 7, 8, 100, 50], 947, 0, 6),
        (&[2, 7, 1, 1, 7, 75], 280, 0, 5),
        (&[25, 50, 75, 100, 3, 6], 952, 0, 6),
        (&[25, 50, 75, 100, 3, 6], 962, 1, 6),
        (&[1, 3, 7, 10, 25, 50], 765, 0, 4),
        (&[1, 3, 7, 10, 25, 50], 831, 1, 5),
        (&[3, 3, 25, 50, 75, 100], 996, 0, 6),
        (&[100, 9, 7, 6, 3, 1], 234, 0, 5),
        (&[3, 1, 1, 5, 3, 2], 752, 752 - 180, 6),
        (&[1, 1, 2, 2, 3, 3], 100, 100 - 81, 6),
        (&[100, 9, 7, 6, 3, 1], 100, 0, 1),
    ];
    for (tiles, target, distance, count) in known {
        let puzzle = puzzle(tiles, target);
        for method in [puzzle.nearest(), puzzle.friendliest(), puzzle.solutions().remove(0)] {
            assert_eq!((puzzle.distance(method.value()), method.tile_count()), (distance, count));
            assert_legal(&puzzle, &method);
        }
    }
}

#[test]
fn published_totals_over_every_selection() {
    let (mut by_target, mut complete) = ([0; 1000], 0);
    let selections = selections();
    for tiles in &selections {
        let reach = puzzle(tiles, 100).reach(999);
        let made = (100..1000).filter(|&target| reach.fewest_tiles(target as u64).is_some());
        complete += usize::from(made.inspect(|&target| by_target[target] += 1).count() == 900);
    }
    assert_eq!((selections.len(), complete), (13_243, 1_226));
    assert_eq!(by_target.iter().sum::<u32>(), 10_871_986);
    assert_eq!((100..1000).map(|target| (by_target[target], target)).min(), Some((9_017, 947)));
}

#[test]
fn agrees_with_the_plain_solver() {
    let mut rng = SeededRng::new("tests", "solving");
    for _ in 0..600 {
        let puzzle = any_puzzle(&mut rng);
        let highest = puzzle.target() + 20;
        let mut fewest = vec![None; highest as usize + 1];
        plain::every_value(puzzle.tiles(), has_products(&puzzle), |value, count| {
            if let Some(fewest) = fewest.get_mut(value as usize) {
                *fewest = Some(count.min(fewest.unwrap_or(count)));
            }
        });
        let reach = puzzle.reach(highest);
        for (value, fewest) in (0..).zip(fewest.into_iter().chain([None])) {
            assert_eq!(reach.fewest_tiles(value), fewest, "{value} in {puzzle:?}");
        }
        let best = best(&puzzle);
        for method in [puzzle.nearest(), puzzle.friendliest()] {
            assert_eq!((puzzle.distance(method.value()), method.tile_count()), best, "{puzzle:?}");
            assert_legal(&puzzle, &method);
        }
    }
}

/// A whole selection at a time, since a search that skipped one shape of method would lose only a
/// few targets.
#[test]
fn searching_finds_every_target_that_listing_does() {
    for tiles in selections().into_iter().skip(200).step_by(450) {
        let reach = puzzle(&tiles, 100).reach(999);
        for target in (1..=999).filter(|&target| reach.fewest_tiles(target).is_some()) {
            let method = puzzle(&tiles, target).nearest();
            assert_eq!(method.value(), target, "{tiles:?}");
            assert_eq!(Some(method.tile_count()), reach.fewest_tiles(target), "{tiles:?}");
        }
    }
}

#[test]
fn the_extremes_do_not_overflow() {
    for tiles in [[999; 6], [999, 998, 997, 996, 995, 994], [1; 6]] {
        for target in [1, 500, 9999] {
            let puzzle = puzzle(&tiles, target);
            let method = puzzle.solutions().remove(0);
            assert_eq!((puzzle.distance(method.value()), method.tile_count()), best(&puzzle));
            assert_eq!(puzzle.reach(u64::MAX).fewest_tiles(tiles[0]), Some(1));
        }
    }
}

#[test]
fn limits_and_points() {
    let refusal = |tiles: &[u64], target| Puzzle::new(tiles, target, Operations::All).unwrap_err();
    assert_eq!(refusal(&[5], 5), PuzzleRefusal::TileCount(1));
    assert_eq!(refusal(&[5; 7], 5), PuzzleRefusal::TileCount(7));
    assert_eq!(refusal(&[5, 0], 5), PuzzleRefusal::Tile(0));
    assert_eq!(refusal(&[5, 1000], 5), PuzzleRefusal::Tile(1000));
    assert_eq!(refusal(&[5, 5], 0), PuzzleRefusal::Target(0));
    assert_eq!(refusal(&[5, 5], 10_000), PuzzleRefusal::Target(10_000));
    assert_eq!([0, 1, 5, 6, 10, 11].map(points), [10, 7, 7, 5, 5, 0]);
}

#[test]
fn the_computer_misses_longer_methods_first_and_lands_near() {
    let mut rng = SeededRng::new("tests", "computer");
    for (needs, televised) in [(3, 96_u32), (4, 83), (5, 59), (6, 26)] {
        let (mut exact, mut near) = ([0; 3], [0; 3]);
        for _ in 0..300 {
            let puzzle = Deal { needs: Some(needs), ..Deal::default() }.deal(&mut rng).unwrap();
            for strength in [Strength::Easy, Strength::Medium, Strength::Hard] {
                let method = puzzle.attempt(strength, &mut rng);
                exact[strength as usize] += u32::from(method.value() == puzzle.target());
                near[strength as usize] += u32::from(puzzle.points(method.value()) > 0);
            }
        }
        assert!(exact[0] < exact[1] && exact[1] < exact[2], "{exact:?}");
        assert!(televised.abs_diff(exact[1] / 3) <= 7, "{exact:?}");
        assert!(near[0] > 180 && near[1] > 270, "{near:?}");
    }
}

#[test]
fn the_computer_always_has_a_legal_method() {
    let mut rng = SeededRng::new("tests", "any attempt");
    for _ in 0..300 {
        let puzzle = any_puzzle(&mut rng);
        assert_legal(&puzzle, &puzzle.attempt(Strength::Easy, &mut rng));
    }
}
