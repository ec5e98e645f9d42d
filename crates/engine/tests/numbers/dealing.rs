use on_target_engine::{
    SeededRng,
    numbers::{
        Deal, DealRefusal, LARGE_TILES, Move,
        Operations::{AddSubtract, All},
        Puzzle, PuzzleRefusal, Working, selections,
    },
};

use crate::best;

fn dealt(settings: &Deal, seed: &str) -> Puzzle {
    settings.deal(&mut SeededRng::new(seed, "numbers")).unwrap()
}

fn any() -> Deal {
    Deal::default()
}

fn or_none<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    values.into_iter().map(Some).chain([None])
}

fn every_setting() -> Vec<Deal> {
    let mut settings = Vec::new();
    for large in or_none(Deal::LARGE) {
        for needs in or_none(Deal::NEEDS) {
            for junior in or_none(Deal::JUNIOR) {
                for operations in [All, AddSubtract] {
                    settings.push(Deal { large, needs, junior, operations, ..any() });
                }
            }
        }
    }
    settings
}

#[test]
fn a_seed_keeps_its_puzzle() {
    let settings = [
        any(),
        Deal { large: Some(2), ..any() },
        Deal { large: Some(0), needs: Some(3), ..any() },
        Deal { needs: Some(6), operations: AddSubtract, ..any() },
        Deal { large: Some(4), show_rules: true, ..any() },
        Deal { junior: Some(20), ..any() },
        Deal { junior: Some(100), ..any() },
        Deal { tiles: Some(vec![25, 50, 75, 100, 3, 6]), ..any() },
        Deal { target: Some(952), ..any() },
        // So few selections fit that the draws run out.
        Deal {
            target: Some(138),
            large: Some(1),
            needs: Some(5),
            operations: AddSubtract,
            ..any()
        },
    ];
    let puzzles = settings.map(|it| dealt(&it, "5B")).map(|it| (it.tiles().to_vec(), it.target()));
    let pinned = [
        (vec![25, 100, 10, 10, 3, 8], 311),
        (vec![25, 100, 9, 7, 10, 3], 470),
        (vec![9, 7, 10, 3, 9, 1], 153),
        (vec![25, 100, 10, 10, 3, 8], 116),
        (vec![25, 100, 50, 75, 9, 7], 470),
        (vec![9, 7, 10], 12),
        (vec![9, 7, 10, 3], 66),
        (vec![25, 50, 75, 100, 3, 6], 675),
        (vec![25, 100, 10, 10, 3, 8], 952),
        (vec![100, 10, 10, 9, 9, 6], 138),
    ];
    assert_eq!(puzzles, pinned);
}

#[test]
fn every_accepted_setting_deals_what_it_says() {
    for settings in every_setting() {
        if let Err(refusal) = settings.check() {
            assert_eq!(settings.deal(&mut SeededRng::new("", "")), Err(refusal));
            continue;
        }
        for seed in 0..8 {
            let puzzle = dealt(&settings, &seed.to_string());
            let (tiles, (distance, needs)) = (puzzle.tiles(), best(&puzzle));
            assert!(distance == 0 && needs > 1, "{settings:?}");
            assert!(settings.needs.is_none_or(|asked| asked == needs));
            assert!(settings.large.is_none_or(|asked| asked == puzzle.large_count()));
            assert_eq!(puzzle.operations(), settings.operations);
            for tile in tiles {
                let copies = if *tile <= 10 { 2 } else { usize::from(LARGE_TILES.contains(tile)) };
                assert!(tiles.iter().filter(|&it| it == tile).count() <= copies);
            }
            let Some(highest) = settings.junior else {
                assert!(tiles.len() == 6 && (101..=999).contains(&puzzle.target()));
                continue;
            };
            assert!(matches!(tiles.len(), 3 | 4) && puzzle.large_count() == 0);
            assert!(puzzle.target() <= highest);
        }
    }
}

#[test]
fn a_junior_puzzle_can_be_solved_with_small_numbers_and_the_tables() {
    for highest in Deal::JUNIOR {
        for seed in 0..200 {
            let needs = [None, Some(2), Some(3), Some(4)][seed % 4];
            let puzzle = dealt(&Deal { junior: Some(highest), needs, ..any() }, &seed.to_string());
            assert!(has_gentle_finish(&Working::new(&puzzle), highest), "{puzzle:?}");
            let revealed = puzzle.friendliest();
            assert!(revealed.steps().iter().all(|step| step.result <= highest), "{revealed}");
        }
    }
}

fn has_gentle_finish(working: &Working, highest: u64) -> bool {
    let operations = working.puzzle().operations().list();
    working.closest().value() == working.puzzle().target()
        || (0..16).flat_map(|pair| operations.iter().map(move |&it| (pair, it))).any(
            |(pair, operation)| {
                let mut next = working.clone();
                next.play(Move { first: pair / 4, operation, second: pair % 4 }).is_ok_and(|step| {
                    let factor = match operation.sign() {
                        '×' => step.left.max(step.right),
                        '÷' => step.right.max(step.result),
                        _ => 0,
                    };
                    step.result <= highest && factor <= 10 && has_gentle_finish(&next, highest)
                })
            },
        )
}

#[test]
fn only_settings_that_nothing_fits_are_refused() {
    let small: Vec<_> = selections().into_iter().filter(|tiles| tiles[5] <= 10).collect();
    for settings in every_setting().into_iter().filter(|it| it.check().is_err()) {
        if settings.junior.is_some() {
            assert!(settings.large > Some(0) || settings.needs > Some(4), "{settings:?}");
            continue;
        }
        assert_eq!(settings.large, Some(0));
        for tiles in &small {
            let highest = match settings {
                Deal { operations: AddSubtract, .. } => tiles.iter().sum(),
                Deal { needs: Some(2), .. } => tiles[4] * tiles[5],
                _ => panic!("{settings:?}"),
            };
            assert!(highest < 101);
        }
    }
}

#[test]
fn refusals_say_why() {
    use DealRefusal::*;
    let tiles = || Some(vec![100, 3, 4]);
    for (settings, refusal) in [
        (Deal { large: Some(5), ..any() }, Large(5)),
        (Deal { needs: Some(1), ..any() }, Needs(1)),
        (Deal { junior: Some(30), ..any() }, Junior(30)),
        (Deal { large: Some(0), needs: Some(2), ..any() }, TwoSmallTiles),
        (Deal { large: Some(0), operations: AddSubtract, ..any() }, SmallTilesAddUpShort),
        (Deal { junior: Some(20), large: Some(1), ..any() }, JuniorWithLarge),
        (Deal { junior: Some(20), needs: Some(5), ..any() }, TooFewTiles { needs: 5, tiles: 4 }),
        (
            Deal { junior: Some(20), target: Some(21), ..any() },
            TargetAboveJunior { target: 21, highest: 20 },
        ),
        (Deal { tiles: Some(vec![]), ..any() }, Puzzle(PuzzleRefusal::TileCount(0))),
        (Deal { target: Some(0), ..any() }, Puzzle(PuzzleRefusal::Target(0))),
        (Deal { tiles: tiles(), large: Some(2), ..any() }, LargeDiffers { found: 1 }),
        (Deal { tiles: tiles(), target: Some(300), needs: Some(3), ..any() }, NoTargetFits),
        (Deal { target: Some(900), operations: AddSubtract, ..any() }, NoTilesFit),
        (Deal { target: Some(947), needs: Some(2), ..any() }, NoTilesFit),
    ] {
        assert_eq!(settings.check(), Err(refusal));
    }
}

#[test]
fn only_show_rules_deal_targets_out_of_reach() {
    let settings = Deal { large: Some(0), show_rules: true, ..any() };
    let puzzles: Vec<_> = (0..60).map(|seed| dealt(&settings, &seed.to_string())).collect();
    assert!(puzzles.iter().all(|puzzle| (101..=999).contains(&puzzle.target())));
    assert!(puzzles.iter().any(|puzzle| best(puzzle).0 > 0));
}

#[test]
fn what_is_given_is_kept_and_the_rest_is_dealt() {
    for tiles in [vec![1, 1], vec![999, 999], vec![1, 1, 2, 2, 3, 3], vec![3, 100, 7, 25]] {
        for operations in [All, AddSubtract] {
            let puzzle = dealt(&Deal { tiles: Some(tiles.clone()), operations, ..any() }, "");
            assert_eq!((puzzle.tiles(), best(&puzzle).0), (&tiles[..], 0));
        }
    }
    for target in [1, 100, 947, 9973] {
        let puzzle = dealt(&Deal { target: Some(target), ..any() }, "");
        assert_eq!((puzzle.target(), best(&puzzle).0), (target, 0));
    }
    let unsolvable = dealt(&Deal { tiles: Some(vec![1, 2]), target: Some(99), ..any() }, "");
    assert_eq!((unsolvable.tiles(), unsolvable.target()), (&[1, 2][..], 99));
}

#[test]
fn every_junior_target_can_be_asked_for() {
    for highest in Deal::JUNIOR {
        for target in 1..=highest {
            let puzzle = dealt(&Deal { junior: Some(highest), target: Some(target), ..any() }, "");
            assert_eq!(best(&puzzle).0, 0);
        }
    }
}
