use on_target_engine::SeededRng;
use on_target_engine::numbers::{Deal, Fact, Hint, Method, Puzzle, Technique, Working};

use crate::{any_puzzle, assert_legal, best, has_products, plain, play_any_step, puzzle};

fn after(puzzle: &Puzzle, typed: &str) -> Working {
    Working::new(puzzle).with_typed(typed)
}

fn lines(working: &Working) -> Vec<String> {
    working.steps().iter().map(ToString::to_string).collect()
}

/// The numbers that a fact speaks of are on the board, or can be made from it.
fn assert_true(fact: Fact, working: &Working) {
    let free: Vec<u64> = working.slots().iter().filter(|it| !it.spent).map(|it| it.value).collect();
    let can_make = |value| plain::nearest(&free, value, has_products(working.puzzle())).0 == 0;
    let are_free = |numbers: &[u64]| working.places_of(numbers).len() == numbers.len();
    let holds = match fact {
        Fact::Start(_) | Fact::Sum(..) | Fact::Multiple { is_built: false, .. } => {
            are_free(&fact.numbers())
        }
        Fact::Multiple { big, .. } => are_free(&[big]),
        Fact::Split { big, changed, .. } => are_free(&[big]) && changed != big && can_make(changed),
        Fact::Factors(left, right) => left >= right && can_make(left) && can_make(right),
        Fact::Quotient(left, right) => left % right == 0 && can_make(left) && can_make(right),
    };
    assert!(holds && can_make(fact.value()), "{fact:?} of {free:?}");
}

#[test]
fn every_hint_is_true_and_following_them_reaches_the_goal() {
    let mut rng = SeededRng::new("tests", "advice");
    for round in 0..500 {
        let show = Deal::default().deal(&mut rng).unwrap();
        let puzzle = if round % 2 == 0 { show } else { any_puzzle(&mut rng) };
        let mut working = Working::new(&puzzle);
        (0..rng.below(3).min(puzzle.tiles().len() as u32 - 1))
            .for_each(|_| play_any_step(&mut working, &mut rng));
        while let Hint::Lost { .. } = working.advice().hint {
            assert_eq!(working.advice().hint, working.hint());
            working.undo().unwrap();
        }
        let mut promised = None;
        while let Hint::Reachable { goal, steps_left, step, next } = working.advice().hint {
            assert_eq!(puzzle.distance(goal), best(&puzzle).0);
            assert!(
                promised.replace(steps_left).is_none_or(|before| steps_left == before - 1),
                "{working:?}"
            );
            assert_true(working.advice().idea.unwrap().1, &working);
            assert_eq!(working.play(next), Ok(step));
        }
        assert!(matches!(working.advice().hint, Hint::Reached { .. }), "{working:?}");
        assert_eq!(puzzle.distance(working.closest().value()), best(&puzzle).0);
    }
}

#[test]
fn hints_keep_to_the_technique_that_they_began_with() {
    let mut rng = SeededRng::new("tests", "steady");
    for technique in [Technique::ALL; 10].concat() {
        let puzzle = Deal { technique: Some(technique), ..Deal::default() }.deal(&mut rng).unwrap();
        let mut working = Working::new(&puzzle);
        while let Hint::Reachable { next, .. } = working.advice().hint {
            assert_eq!(working.advice().idea.unwrap().0, technique, "{working:?}");
            working.play(next).unwrap();
        }
    }
}

#[test]
fn the_steps_make_the_multiplier_that_the_fact_asks_for() {
    let mut rng = SeededRng::new("tests", "built");
    let deal = Deal { technique: Some(Technique::Multiplier), ..Deal::default() };
    let dealt = (0..100).map(|_| deal.deal(&mut rng).unwrap());
    for puzzle in dealt.chain([puzzle(&[25, 4, 5], 500), puzzle(&[75, 8, 2, 1], 301)]) {
        let mut working = Working::new(&puzzle);
        let Some((_, Fact::Multiple { times, .. })) = working.advice().idea else { panic!() };
        while let Hint::Reachable { next, .. } = working.advice().hint {
            working.play(next).unwrap();
        }
        assert!(working.steps().iter().any(|step| step.result == times), "{working:?}");
    }
}

#[test]
fn the_fact_for_624_is_in_the_eight_times_table() {
    let idea = Working::new(&Technique::Split.example()).advice().idea;
    assert_eq!(idea, Some((Technique::Split, Fact::Split { big: 75, times: 8, changed: 78 })));
}

#[test]
fn unfinished_typing_is_read_as_far_as_it_goes() {
    let puzzle = Technique::Adjust.example();
    for typed in ["100*6", "100 x 6 +", "(100×6", "100*6=600\n600+", "100*6+8", "100*6 and then"] {
        assert_eq!(lines(&after(&puzzle, typed)), ["100 × 6 = 600"], "{typed}");
    }
    for typed in ["", "100", "hello", "8*8", ")("] {
        assert_eq!(after(&puzzle, typed), Working::new(&puzzle), "{typed}");
    }
}

#[test]
fn typing_may_carry_on_from_the_board() {
    let board = after(&Technique::Adjust.example(), "100*6");
    for typed in ["600+25+7", "100*6+25+7", "600 + 25 = 625 + 7 = 632", "+25+7"] {
        assert_eq!(
            board.check(typed).map(|it| it.to_string()).as_deref(),
            Ok("100 × 6 + 25 + 7"),
            "{typed}"
        );
    }
    assert!(["600+6", "600+100", "600+600"].iter().all(|typed| board.check(typed).is_err()));
}

#[test]
fn a_way_is_built_on_the_pupils_own_start() {
    let built = |puzzle: &Puzzle, typed| {
        after(puzzle, typed).built_on().map(|it| format!("{}: {}", it.start, it.method))
    };
    assert_eq!(
        built(&Technique::Adjust.example(), "100*7-25").unwrap().split(':').next(),
        Some("100 × 7 = 700")
    );
    assert_eq!(built(&puzzle(&[75, 8, 3], 624), "75*8+3").unwrap(), "75 × 8 = 600: (75 + 3) × 8");
    assert_eq!(built(&puzzle(&[75, 8, 3], 624), "8+3"), None);

    let mut rng = SeededRng::new("tests", "built on");
    let mut found = 0;
    for _ in 0..150 {
        let puzzle = Deal::default().deal(&mut rng).unwrap();
        let mut working = Working::new(&puzzle);
        (0..rng.between(1, 3)).for_each(|_| play_any_step(&mut working, &mut rng));
        let Some(built) = working.built_on() else { continue };
        let is_changed = |method: &Method| matches!(method.fact(), Fact::Split { big, times, .. } if big * times == built.start.result);
        assert_legal(&puzzle, &built.method);
        assert_eq!(built.method.value(), puzzle.target());
        assert!(working.steps().contains(&built.start));
        assert!(built.method.steps().contains(&built.start) || is_changed(&built.method));
        found += 1;
    }
    assert!(found > 50, "{found}");
}
