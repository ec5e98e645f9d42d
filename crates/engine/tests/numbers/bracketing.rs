use on_target_engine::SeededRng;
use on_target_engine::numbers::Operation::{Add, Multiply, Subtract};
use on_target_engine::numbers::{
    AnswerForm, BracketHint, BracketSlip, Deal, DealRefusal, Key, MethodRefusal, Operations, Order,
    Puzzle, Working,
};

use crate::puzzle;

fn slip(tiles: &[u64], target: u64, text: &str) -> Option<BracketSlip> {
    Working::new(&puzzle(tiles, target)).bracket_slip(text, target)
}

fn row(tiles: &[u64], target: u64) -> Result<Puzzle, DealRefusal> {
    let (tiles, target) = (Some(tiles.to_vec()), Some(target));
    Deal { tiles, target, answer: AnswerForm::Brackets, ..Deal::default() }
        .deal(&mut SeededRng::new("", ""))
}

#[test]
fn the_classic_slip_is_found_however_it_is_written() {
    let classic = BracketSlip {
        left: 5,
        operation: Multiply,
        right: 7,
        because: Order::Before(Add),
        makes: Some(84),
    };
    for text in ["50+5*7-1", "50 + 5 x 7 - 1 = 384", "384=50+5×7−1", "(50+5*7)-1"] {
        assert_eq!(slip(&[50, 5, 7, 1, 2, 2], 384, text), Some(classic), "{text}");
    }
    for text in ["(50+5)*7-1", "50+5=55*7=385-1", "50*7+5", "50+5*8-1", "", "50+"] {
        assert_eq!(slip(&[50, 5, 7, 1, 2, 2], 384, text), None, "{text}");
    }
    let found = |tiles, target, text| {
        slip(tiles, target, text).map(|it| (it.left, it.operation, it.right, it.because, it.makes))
    };
    assert_eq!(
        found(&[100, 7, 3], 96, "100-7-3"),
        Some((100, Subtract, 7, Order::LeftToRight, Some(90)))
    );
    assert_eq!(
        found(&[2, 3, 4, 5], 100, "2+3*4*5"),
        Some((3, Multiply, 4, Order::Before(Add), Some(62)))
    );
    assert_eq!(found(&[2, 24, 4, 3], 4, "2+24/4*3").map(|it| it.3), Some(Order::LeftToRight));
    assert_eq!(found(&[100, 7, 3], 279, "100-(7*3)").map(|it| it.4), Some(Some(79)));
    assert_eq!(
        found(&[9, 4, 25], 125, "9-4*25"),
        Some((4, Multiply, 25, Order::Before(Subtract), None))
    );
    assert_eq!(
        found(&[100, 7, 3], 703, "100*(7+3)"),
        Some((7, Add, 3, Order::Brackets, Some(1000)))
    );
}

#[test]
fn one_expression_takes_no_separate_steps() {
    let puzzle = puzzle(&[50, 5, 7, 1], 384).in_one_expression();
    for text in ["(50+5)*7-1", "(50+5)x7-1 = 384", "384 = 7(50+5)-1"] {
        assert_eq!(puzzle.check(text).map(|it| it.value()), Ok(384), "{text}");
    }
    for text in ["50+5=55*7=385-1", "50+5=55\n55*7=385\n385-1", "50+5, 55*7"] {
        assert_eq!(puzzle.check(text), Err(MethodRefusal::NotOneExpression), "{text}");
    }
}

#[test]
fn keys_write_an_expression_and_forgive_a_change_of_mind() {
    use Key::*;
    let puzzle = puzzle(&[50, 5, 7, 5], 384);
    let keyed =
        |keys: &[Key]| keys.iter().try_fold(String::new(), |text, &key| puzzle.keyed(&text, key));
    let [plus, times] = [Sign(Add), Sign(Multiply)];
    assert_eq!(
        keyed(&[Open, Tile(0), plus, Tile(1), Close, times, Tile(2)]).unwrap(),
        "(50 + 5) × 7"
    );
    assert_eq!(keyed(&[Tile(2), Tile(0), times, plus, Tile(1), Close]).unwrap(), "(50 + 5)");
    assert_eq!(keyed(&[Tile(0), plus, Tile(1), Delete, Delete, Delete, Delete]).unwrap(), "");
    assert_eq!(puzzle.tiles_used("5 + 50"), [true, true, false, false]);
    for keys in [&[plus][..], &[Close], &[Tile(0), Open], &[Tile(0), plus, Tile(0)], &[Tile(9)]] {
        assert_eq!(keyed(keys), None, "{keys:?}");
    }
}

#[test]
fn a_row_takes_only_brackets() {
    let puzzle = row(&[50, 5, 7, 1], 384).unwrap();
    assert_eq!(puzzle.row_with(&[]), "50 + 5 × 7 − 1");
    assert_eq!(puzzle.model_answer().to_string(), "(50 + 5) × 7 − 1");
    assert_eq!(puzzle.check("[(50+5)x7]-1").map(|it| it.value()), Ok(384));
    assert_eq!(puzzle.check("7*(50+5)-1"), Err(MethodRefusal::NotTheRow));
    let one = puzzle.toggle_pair("", (1, 0));
    assert_eq!(puzzle.toggle_pair(&one, (2, 3)), "(50 + 5) × (7 − 1)");
    assert_eq!(puzzle.toggle_pair(&one, (1, 3)), "50 + (5 × 7 − 1)");
    assert_eq!(puzzle.toggle_pair(&one, (0, 1)), "50 + 5 × 7 − 1");
    assert_eq!(row(&[50, 5, 7], 62), Err(DealRefusal::NoBracketsNeeded));
}

#[test]
fn every_row_needs_brackets_and_its_hints_place_them() {
    let mut rng = SeededRng::new("tests", "rows");
    let mut dealt = 0;
    for operations in [Operations::All, Operations::AddSubtract] {
        for (junior, large) in [
            (None, None),
            (None, Some(0)),
            (None, Some(2)),
            (None, Some(4)),
            (Some(20), None),
            (Some(100), None),
        ] {
            for needs in [None, Some(3), Some(4), Some(5), Some(6)] {
                let deal = Deal {
                    answer: AnswerForm::Brackets,
                    operations,
                    junior,
                    large,
                    needs,
                    ..Deal::default()
                };
                let Ok(puzzle) = deal.deal(&mut rng) else {
                    assert!(deal.check().is_err(), "{deal:?}");
                    continue;
                };
                let makes = |text: &str| puzzle.check(text).ok().map(|it| it.value());
                assert_ne!(makes(&puzzle.row_with(&[])), Some(puzzle.target()));
                let given = Deal {
                    tiles: Some(puzzle.tiles().to_vec()),
                    target: Some(puzzle.target()),
                    large: None,
                    needs: None,
                    ..deal
                };
                assert_eq!(given.deal(&mut rng).as_ref(), Ok(&puzzle));

                let count = puzzle.tiles().len() as u32;
                let mut text =
                    puzzle.toggle_pair("", (rng.below(count) as usize, rng.below(count) as usize));
                for _ in 0..count {
                    let Some(BracketHint::Change { makes: said, last, pair, is_to_add }) =
                        puzzle.bracket_hint(&text)
                    else {
                        break;
                    };
                    assert_eq!((said, last.result), (makes(&text), puzzle.target()));
                    assert_eq!(puzzle.pairs_in(&text).unwrap().contains(&pair), !is_to_add);
                    text = puzzle.toggle_pair(&text, pair);
                }
                assert_eq!(makes(&text), Some(puzzle.target()), "{text}");
                dealt += 1;
            }
        }
    }
    assert!(dealt > 45, "{dealt}");
}
