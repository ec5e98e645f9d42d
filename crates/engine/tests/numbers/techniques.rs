use on_target_engine::SeededRng;
use on_target_engine::numbers::Technique::{self, *};
use on_target_engine::numbers::{Deal, DealRefusal, Operations, Puzzle};

use crate::{any_puzzle, assert_legal, best, puzzle};

fn technique_of(text: &str) -> Technique {
    let numbers = text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    puzzle(&numbers.collect::<Vec<_>>(), 500).check(text).unwrap().technique()
}

#[test]
fn a_method_is_named_by_its_shape_in_any_order() {
    let named = [
        (Add, ["100+75-6", "75-6+100", "100-(6-5)"]),
        (Adjust, ["100*6+25+7", "7+6*100+25", "100*6-(3*4)"]),
        (Multiplier, ["(7+5)*25-3", "25*(5+7)-3", "3*25*4+1"]),
        (Split, ["(75+3)*8", "8*(3+75)", "(100-2)*(4+3)+1"]),
        (Factors, ["(10+2)*3*10", "10*(2+10)*3", "(9+8)*(7+6)"]),
        (Small, ["9*8*7+4", "4+7*9*8", "(9+3)*10*5-2"]),
    ];
    for (technique, methods) in named {
        assert_eq!(methods.map(technique_of), [technique; 3], "{methods:?}");
    }
}

#[test]
fn each_worked_example_shows_its_technique() {
    for technique in Technique::ALL {
        let example = technique.example();
        assert_eq!(
            [example.natural(), example.model_answer()].map(|it| it.technique()),
            [technique; 2]
        );
        assert_eq!(example.natural().value(), example.target());
    }
}

#[test]
fn a_dealt_puzzle_calls_for_its_technique_and_no_easier_one_works() {
    let mut rng = SeededRng::new("tests", "techniques");
    let mut dealt = 0;
    for technique in Technique::ALL {
        let each_kind =
            Deal::LARGE.flat_map(|large| Deal::NEEDS.map(move |it| (Some(large), Some(it))));
        for (large, needs) in each_kind.chain([(None, None); 12]) {
            let deal = Deal { technique: Some(technique), large, needs, ..Deal::default() };
            let Ok(puzzle) = deal.deal(&mut rng) else {
                assert!(deal.check().is_err() && large.is_some(), "{deal:?}");
                continue;
            };
            let (distance, fewest) = best(&puzzle);
            assert_eq!((distance, needs.unwrap_or(fewest)), (0, fewest), "{puzzle:?}");
            let found = puzzle.tiles().iter().filter(|&&tile| tile > 10).count() as u32;
            assert_eq!(large.unwrap_or(found), found);
            assert_eq!(puzzle.solutions().iter().map(|it| it.technique()).min(), Some(technique));
            assert_eq!(
                [puzzle.natural(), puzzle.model_answer()].map(|it| it.technique()),
                [technique; 2]
            );
            dealt += 1;
        }
    }
    assert!(dealt > 140, "{dealt}");
}

#[test]
fn a_technique_chooses_its_own_puzzle() {
    let split = Deal { technique: Some(Split), ..Deal::default() };
    assert_eq!(
        Deal { target: Some(624), ..split.clone() }.check(),
        Err(DealRefusal::TechniqueWithOwnPuzzle)
    );
    assert_eq!(
        Deal { large: Some(0), ..split.clone() }.check(),
        Err(DealRefusal::TechniqueTooRare)
    );
    assert_eq!(
        Deal { operations: Operations::AddSubtract, ..split }.check(),
        Err(DealRefusal::TechniqueTooRare)
    );
}

#[test]
fn the_groups_hold_every_solution_once_and_the_model_answer_is_shortest() {
    let mut rng = SeededRng::new("tests", "groups");
    for _ in 0..150 {
        let puzzle = any_puzzle(&mut rng);
        let (groups, all) = (puzzle.solutions_by_technique(), puzzle.solutions());
        assert_eq!(groups.iter().map(|group| group.1.len()).sum::<usize>(), all.len());
        for (technique, methods) in groups {
            assert!(methods.iter().all(|it| it.technique() == technique && all.contains(it)));
        }
        let (model, natural) = (puzzle.model_answer(), puzzle.natural());
        assert_eq!((puzzle.distance(model.value()), model.tile_count()), best(&puzzle));
        assert_eq!(puzzle.distance(natural.value()), best(&puzzle).0);
        [model, natural].iter().for_each(|method| assert_legal(&puzzle, method));
        assert_eq!(puzzle.chance() == 0.0, best(&puzzle).0 > 0);
        assert!((0.0..=1.0).contains(&puzzle.chance()));
    }
}

#[test]
fn the_forecast_ranks_puzzles_as_players_find_them() {
    let chances = [
        puzzle(&[100, 25, 6, 7, 3, 9], 600),
        puzzle(&[100, 25, 6, 7, 3, 9], 632),
        puzzle(&[75, 8, 3, 10, 7, 1], 624),
        puzzle(&[25, 50, 75, 100, 3, 6], 952),
    ]
    .map(|it| it.chance());
    assert!(
        chances.is_sorted_by(|a, b| a > b) && chances[0] > 0.95 && chances[3] < 0.1,
        "{chances:?}"
    );
}

#[test]
fn a_changed_or_trimmed_puzzle_keeps_its_way_through() {
    let mut rng = SeededRng::new("tests", "changed");
    let way = |puzzle: &Puzzle| (puzzle.natural().technique(), puzzle.natural().tile_count());
    let mut changes = 0;
    for technique in [Technique::ALL; 5].concat() {
        let puzzle = Deal { technique: Some(technique), ..Deal::default() }.deal(&mut rng).unwrap();
        let trimmed = puzzle.trimmed(0);
        assert_eq!((way(&trimmed), trimmed.tiles().len() as u32), (way(&puzzle), way(&puzzle).1));
        if let Some(changed) = puzzle.changed(&mut rng) {
            assert_eq!((way(&changed), best(&changed).0), (way(&puzzle), 0));
            assert_ne!(changed.target(), puzzle.target());
            changes += 1;
        }
    }
    assert!(changes >= 28, "{changes}");
}

#[test]
fn the_quick_check_of_a_target_agrees_with_dealing() {
    for (target, large, needs) in
        [(41, 2, 6), (7, 1, 6), (101, 4, 5), (999, 0, 3), (997, 1, 3), (12, 4, 4), (500, 3, 6)]
    {
        let deal = Deal {
            target: Some(target),
            large: Some(large),
            needs: Some(needs),
            ..Deal::default()
        };
        assert_eq!(
            deal.check().is_ok(),
            deal.deal(&mut SeededRng::new("a", "b")).is_ok(),
            "{deal:?}"
        );
    }
}
