use on_target_engine::{
    SeededRng,
    numbers::{
        MethodRefusal::{self, *},
        Operation, Operations, Puzzle, StepFault, Working,
    },
};

use crate::{any_puzzle, assert_legal, play_any_step, puzzle};

fn board() -> Puzzle {
    puzzle(&[100, 50, 25, 8, 6, 3], 406)
}

fn value(text: &str) -> Result<u64, MethodRefusal> {
    board().check(text).map(|method| method.value())
}

#[test]
fn methods_are_read_as_people_write_them() {
    let cases: [(u64, &[&str]); 7] = [
        (
            406,
            &[
                "50x8+6",
                " 50 X 8 + 6 ",
                "50*8+6.",
                "50·8+6",
                "50 times 8 plus 6",
                "５０×８＋６＝４０６",
                "\u{feff}50\u{200b} ×\u{a0}8 + 6\u{200e}",
                "{[50 × (8)] + 6}",
                "（50×8）+【6】",
                "50 × 8 + 6 = 406",
                "50 × 8 + 6 =",
                "406 = 50 × 8 + 6",
                "=50*8+6",
                "406\n50*8+6",
                "50*8+6=406!",
                "406 = 50 × 8 = 400, 400 + 6",
                "= 406 50 × 8 + 6",
                "= 406\n50 × 8 + 6",
                "= 406 (100-50)×8+6",
                "406 [100-50]×8+6",
                "406: 50×8+6",
                "= 406:\n(100-50)×8+6",
                "100 + 3 = 103, 50 × 8 + 6",
                "100 and 50 × 8 + 6",
                "50 multiplied by 8 add 6",
                "50 times by 8 is 400, then add 6 makes 406",
                "100 take away 50 gives 50, multiply by 8, add 6",
                "50 × 8 + 6\n= 406",
                "50 × 8 +\n6",
                "50×8=400,400+6=406",
                "50×8,400+6",
                "50 × 8 = 400; 6 + 400 = 406;",
                "50 × 8 = 400\r\n\r\n400 + 6 = 406\r\n",
                "50 × 8 = 400 400 + 6 = 406",
                "50 × 8 = 400. Then 400 + 6 = 406.",
                "50 × 8 = 400 and 400 + 6 = 406",
                "50 × 8 = 400, + 6 = 406",
                "50 × 8 -> 400 + 6 → 406",
                "400 = 50 × 8, 406 = 400 + 6",
                "406 = 50 × 8 = 400 + 6",
                "50 × 8 + 6 = 400 + 6 = 406",
                "50 × 8 = 400, 50 × 8 + 6 = 406",
            ],
        ),
        (403, &["403: 50×8+3", "403\n50×8+3", "403 (100-50)×8+3"]),
        (
            550,
            &[
                "=50(8+3)",
                "= 550 (8+3)×50",
                "50(8+3)",
                "(8+3)50",
                "(50)(8+3)",
                "8+3=11, 50×11",
                "(8+3)×50 = 11×50 = 550",
            ],
        ),
        (
            625,
            &[
                "100 × 6 = 600 + 25 = 625",
                "50-25=25,100×6=600,600+25",
                "50-25=25,100×6+25",
                "100, 100×6+25",
            ],
        ),
        (
            4,
            &[
                "100/25",
                "100 ÷ 25",
                "100:25",
                "8 − 100 ÷ 25",
                "8–100/25",
                "100/25=4",
                "8-100/25",
                "100 divide by 25",
                "100 divided by 25",
                "8 subtract 100 divide 25",
                "8 takeaway 100:25",
            ],
        ),
        (
            1253,
            &[
                "50 × 25 = 1,250, 1,250 + 3 = 1,253",
                "50×25=1,250,1,250+3=1,253",
                "50×25=1250,3+1,250",
                "50 × 25 = 1 250 + 3 = 1 253",
                "1,253 = 50 × 25 + 3",
                "1 253 = 50 × 25 + 3",
                "50×25=1,250,6-3=3,1250+3",
                "= 1,253: 50 × 25 + 3",
            ],
        ),
        (100, &["100", "100 = 100", "((100))", "50 × 6 ÷ 3 = 100"]),
    ];
    for (expected, texts) in cases {
        for text in texts {
            assert_eq!(value(text), Ok(expected), "{text}");
        }
    }
}

#[test]
fn refusals_name_the_cause() {
    for (text, refusal) in [
        (" \u{200b}\n", Blank),
        ("=", Blank),
        ("406", NotATile(406)),
        ("50 × 7", NotATile(7)),
        ("50 × 0", NotATile(0)),
        ("1,000 + 6", NotATile(1000)),
        ("6 + 1,250", NotATile(1250)),
        ("400 + 6 = 406", NotATile(400)),
        ("8 × 8", UsedTooOften { number: 8, copies: 1 }),
        ("50 × 8 = 400, 100 + 8", UsedTooOften { number: 8, copies: 1 }),
        ("50 × 8 = 400, 400 + 400", UsedTooOften { number: 400, copies: 1 }),
        ("50 × 8 = 400, 50 × 8 + 400", UsedTooOften { number: 50, copies: 1 }),
        ("50 × 8 = 400 + 8", UsedTooOften { number: 8, copies: 1 }),
        ("8+3=11, 50×11=550, 550+11", UsedTooOften { number: 11, copies: 1 }),
        ("8+3=11, 50×(8+3)=550, 550+11", UsedTooOften { number: 11, copies: 1 }),
        ("8+3=11, 11, 11×50=550+6=556+11", UsedTooOften { number: 11, copies: 1 }),
        ("50 . 8 + 6", UnusedLine(50)),
        ("100 and 25 x 3", UnusedLine(100)),
        ("50x8, 6+3", UnusedLine(400)),
        ("50x8=400 6+3=9", UnusedLine(400)),
        ("50×8+6=406, 100+3", UnusedLine(406)),
        ("100, 8+3=11, 50×(8+3)", UnusedLine(100)),
        ("406: 50 × 8 + 3", WrongResult { stated: 406, actual: 403 }),
        ("406 ÷ 50 × 8 + 6", NotATile(406)),
        ("7(8 + 3)", NotATile(7)),
        ("200:8", NotATile(200)),
        ("50 by 8", MissingSign { before: 8 }),
        ("50 × 8 + 3 = 406", WrongResult { stated: 406, actual: 403 }),
        ("406 = 50 × 8 + 3", WrongResult { stated: 406, actual: 403 }),
        ("406 = 50 × 8", WrongResult { stated: 406, actual: 400 }),
        ("50 × 8 = 403 + 3 = 406", WrongResult { stated: 403, actual: 400 }),
        ("50 × 8 = 403, 403 + 3", WrongResult { stated: 403, actual: 400 }),
        ("50 × 25 = 1,350", WrongResult { stated: 1350, actual: 1250 }),
        ("50 × 8 = 400,000", WrongResult { stated: 400_000, actual: 400 }),
        ("(8 + 3) × 50 = 12 × 50", WrongResult { stated: 600, actual: 550 }),
        ("(50 × 8", Brackets),
        ("50 × 8)", Brackets),
        ("(50 × 8]", Brackets),
        ("50()", Brackets),
        ("50 ×", MissingNumber(Operation::Multiply)),
        ("-3 + 8", MissingNumber(Operation::Subtract)),
        ("50 8", MissingSign { before: 8 }),
        ("50 100 + 3", MissingSign { before: 100 }),
        ("100, 50, 25", MissingSign { before: 50 }),
        ("100 ÷ 25(8 + 3)", UnclearDivision),
        ("2.5 × 8", Decimal),
        ("8²", Character('²')),
        ("8^3", Character('^')),
        ("8! + 3", Character('!')),
        ("3 + 6!", Character('!')),
        ("Fifty", Character('f')),
        ("99999999999999999999", HugeNumber),
    ] {
        assert_eq!(value(text), Err(refusal), "{text}");
    }
}

#[test]
fn a_bad_step_is_named() {
    let sums = Puzzle::new(&[8, 3], 24, Operations::AddSubtract).unwrap();
    for (puzzle, text, step, fault) in [
        (board(), "50 × (8 / 3)", "8 ÷ 3", StepFault::NotWhole),
        (board(), "8 / 3 × 6", "8 ÷ 3", StepFault::NotWhole),
        (board(), "3 − 8 + 100", "3 − 8", StepFault::Negative),
        (board(), "8 / (100 − 50 × (6 / 3))", "100 − 100", StepFault::Zero),
        (sums, "8(3)", "8 × 3", StepFault::NotAllowed),
    ] {
        let Err(Step(refusal)) = puzzle.check(text) else { panic!("{text}") };
        assert_eq!((refusal.to_string().as_str(), refusal.fault), (step, fault));
    }
}

#[test]
fn a_number_may_be_a_tile_or_a_result() {
    let puzzle = puzzle(&[7, 3, 4, 100, 3], 707);
    for text in ["3+4=7, 7×100=700, 700+7", "3+4=7, 100×7+7", "7×100=700, 3+4=7, 700+7"] {
        assert_eq!(puzzle.check(text).map(|it| (it.value(), it.tile_count())), Ok((707, 4)));
    }
    assert_eq!(puzzle.check("3+4=7, 7×7+7"), Err(UsedTooOften { number: 7, copies: 2 }));
    assert_eq!(puzzle.check("3×3").map(|it| it.value()), Ok(9));
    assert_eq!(puzzle.check("3×3×3"), Err(UsedTooOften { number: 3, copies: 2 }));
}

#[test]
fn limits() {
    let nested = |depth| format!("{}8{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!((value(&nested(20)), value(&nested(21))), (Ok(8), Err(TooDeep)));
    let spaced = |length: usize| format!("8{}×3", " ".repeat(length - 3));
    assert_eq!((value(&spaced(300)), value(&spaced(301))), (Ok(24), Err(TooLong)));
    let huge = puzzle(&[999; 6], 1);
    assert_eq!(huge.check(&["999"; 6].join("×")).map(|it| it.value()), Ok(999_u64.pow(6)));
    assert_eq!(huge.check(&["999"; 60].join("×")), Err(UsedTooOften { number: 999, copies: 6 }));
}

#[test]
fn methods_print_with_few_brackets() {
    for (typed, printed) in [
        ("((50*8)+(6))", "50 × 8 + 6"),
        ("100-(8+3)", "100 − 8 − 3"),
        ("100-(8-3)", "100 − 8 + 3"),
        ("6-(8-3)", "6 + 3 − 8"),
        ("8/(100/25)", "8 × 25 ÷ 100"),
        ("100/(8-6)", "100 ÷ (8 − 6)"),
        ("[8+3]50", "(8 + 3) × 50"),
    ] {
        assert_eq!(board().check(typed).unwrap().to_string(), printed);
    }
}

#[test]
fn steps_are_read_with_any_separator_and_with_thousands() {
    let mut rng = SeededRng::new("tests", "steps");
    for _ in 0..4000 {
        let puzzle = any_puzzle(&mut rng);
        let mut working = Working::new(&puzzle);
        (1..puzzle.tiles().len()).for_each(|_| play_any_step(&mut working, &mut rng));
        let thousands = *rng.pick(&["", ",", " "]).unwrap();
        let number = |value: u64| {
            let mut digits = value.to_string();
            for place in (1..digits.len().max(3) - 2).rev().step_by(3) {
                digits.insert_str(place, thousands);
            }
            digits
        };
        let line = |it: &on_target_engine::numbers::Step| {
            let sign = it.operation.sign();
            format!("{}{sign}{}={}", number(it.left), number(it.right), number(it.result))
        };
        let lines: Vec<String> = working.steps().iter().map(line).collect();
        let text = lines.join(rng.pick(&[",", ", ", ";", "\n", " "]).unwrap());
        let result = working.steps().last().unwrap().result;
        assert_eq!(puzzle.check(&text).map(|it| it.value()), Ok(result), "{text}");
    }
}

#[test]
fn whatever_is_accepted_is_legal_and_nothing_panics() {
    let pieces = [
        "100",
        "50",
        "25",
        "8",
        "6",
        "3",
        "400",
        "11",
        "000",
        "0",
        "18446744073709551615",
        "+",
        "-",
        "x",
        "/",
        "(",
        ")",
        "=",
        ",",
        " ",
        "\n",
        ".",
        "é",
        "'",
    ];
    let (puzzle, mut rng, mut accepted) = (board(), SeededRng::new("tests", "noise"), 0);
    for _ in 0..150_000 {
        let text: String = (0..rng.between(1, 9)).map(|_| *rng.pick(&pieces).unwrap()).collect();
        if let Ok(method) = puzzle.check(&text) {
            assert_legal(&puzzle, &method);
            accepted += 1;
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn signs_may_be_any_languages_words() {
    for text in [
        "（100减去50）乘以8加6等于406。",
        "50乘8得400，然后400加6",
        "(100 tolak 50) darab dengan 8 campur 6 sama dengan 406",
        "(100 கழித்தல் 50) பெருக்கல் ௮ கூட்டல் 6",
        "(100 menos 50) por 8 MÁS 6 es igual a 406",
        "50 multiplicado  por 8 son 400, luego 400 mas 6",
        "(100 moins 50) multiplie\u{301} par 8 plus 6 égale 406",
        "50 fois 8 font 400 puis 400 plus 6",
    ] {
        assert_eq!(value(text), Ok(406), "{text}");
    }
    for sign in ["除以", "bahagi", "வகுத்தல்", "dividido por", "entre", "divisé par", "divided by"]
    {
        assert_eq!(value(&format!("100 {sign} 25")), Ok(4), "{sign}");
    }
    assert_eq!(value("100除25"), Err(Character('除')));
}
