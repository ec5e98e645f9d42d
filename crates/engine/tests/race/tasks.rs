//! Openings, proofs and the general rule, against the oracle.

use on_target_engine::race::*;
use on_target_engine::{Colour::*, SeededRng};

use crate::oracle::Oracle;
use crate::{game, random_games};

fn kinds() -> [Setup; 3] {
    let down = Setup { start: 20, direction: Direction::Down, ..Setup::plain(5, 0) };
    [Setup::default(), down, Setup { last: Last::Loses, ..Setup::default() }]
}

#[test]
fn an_opening_is_right_exactly_when_the_oracle_says_so_and_then_wins_when_played_out() {
    for seed in 0..90 {
        let like = kinds()[seed % 3];
        let (mut openings, mut rng) = (
            Openings::deal(&like, &seed.to_string()),
            SeededRng::new(&seed.to_string(), "answers"),
        );
        let mut seconds = 0;
        for place in 0..5 {
            let setup = **openings.race().rules();
            assert_eq!(
                (setup.direction, setup.last, Challenge::with_setup(&setup)),
                (like.direction, like.last, None)
            );
            let winners = Oracle::new(setup).winning(setup.start.into(), Blue, &[]);
            seconds += usize::from(winners.is_empty());
            let card = if rng.chance(50) {
                winners.first().copied()
            } else {
                Some(rng.between(1, 2) as u8)
            };
            assert_eq!((openings.go_on(), openings.answer(Opening::First(10))), (None, None));
            openings
                .answer(card.filter(|_| rng.chance(80)).map_or(Opening::Second, Opening::First))
                .unwrap();
            let is_right = match openings.answers()[place] {
                Opening::First(card) => winners.contains(&card),
                Opening::Second => winners.is_empty(),
            };
            assert_eq!(openings.results()[place], is_right);
            assert_eq!(
                openings.played_out(place).unwrap().outcome().unwrap().winner == Blue,
                is_right
            );
            assert_eq!(
                (openings.answer(Opening::Second), openings.go_on().is_some()),
                (None, place < 4)
            );
        }
        assert!((1..=2).contains(&seconds));
        let right = openings.results().into_iter().filter(|&is_right| is_right).count();
        assert_eq!(
            usize::from(marks::compute_task_mark(&Task::First(openings)).unwrap().earned),
            20 * right
        );
    }
}

#[test]
fn a_seed_keeps_its_openings() {
    let race = |game: &Game| (game.rules().cards().highest().unwrap(), game.rules().target);
    let races: Vec<_> = Openings::deal(&Setup::default(), "5b").races().iter().map(race).collect();
    assert_eq!(races, [(3, 14), (4, 21), (6, 28), (5, 33), (7, 40)]);
}

#[test]
fn a_winning_plan_holds_and_its_stray_marks_are_the_oracles() {
    let mut with_strays = 0;
    for (game, mut oracle, mut rng) in random_games(400) {
        let Some(mut plan) = game.winning_plan(Blue) else { continue };
        assert_eq!((oracle.shortest_failure(&plan), game.strays(&plan)), (None, vec![]));
        let extra = game.rules().total_after(rng.between(1, game.rules().length().into()) as u8);
        plan.marks.push(extra);
        let is_stray = !oracle.stones(Blue).contains(&extra);
        assert_eq!(game.strays(&plan), Vec::from_iter(is_stray.then_some(extra)));
        let mut proving = Proving::new(*game.rules(), Blue);
        proving.test(plan.goes_first, &plan.marks).unwrap();
        let is_proved = Task::Prove(proving).is_proved();
        assert_eq!(is_proved, oracle.shortest_failure(&plan).is_none());
        with_strays += usize::from(is_proved && is_stray);
    }
    assert!(with_strays > 5, "{with_strays}");
}

#[test]
fn each_different_beaten_plan_costs_marks() {
    let earned = |beaten: &[&[i16]]| {
        let mut proving = Proving::new(*game(Setup::default()).rules(), Blue);
        beaten.iter().for_each(|marks| _ = proving.test(true, marks).unwrap());
        assert_eq!(marks::compute_task_mark(&Task::Prove(proving.clone())), None);
        proving.test(true, &[2, 8, 14]).unwrap();
        assert_eq!(proving.test(true, &[1]), None);
        marks::compute_task_mark(&Task::Prove(proving)).unwrap().earned
    };
    assert_eq!(
        [earned(&[]), earned(&[&[]]), earned(&[&[2, 8], &[8, 2]]), earned(&[&[1], &[2]])],
        [100, 100, 70, 50]
    );
    assert_eq!(earned(&[&[1], &[2], &[3], &[4], &[5]]), 30);
}

#[test]
fn any_way_of_writing_the_gap_is_accepted() {
    for typed in [
        "n+1",
        "1+n",
        " N + 1 ",
        "(n+1)",
        "ｎ＋１",
        "n + 1.",
        "+n+1",
        "n - -1",
        "n−(−1)",
        "2n+1-n",
        "2 x n - n + 1",
        "(2n+2)/2",
        "2(n+1)÷2",
        "0.5(2n+2)",
        "(n²−1)/(n−1)",
        "(n^2+n)/n",
        "1n+1",
        "n*1+1",
        "[n+1]",
        "n+2-1",
        "gap = n+1",
        "n+1=gap",
        "=n+1",
        "n plus one",
        "n add 1",
        "One more than n",
        "add 1 to n",
        "add one to the highest card",
        "the highest card + 1",
        "1 more than the biggest card",
        "The gap is n + 1",
        "it's always n and 1",
        "1 less than n + 2",
    ] {
        assert_eq!(Gap::read(typed).map(|gap| gap.is_right()), Ok(true), "{typed}");
    }
    let words = |typed| Gap::read(typed).unwrap().words().to_owned();
    assert_eq!(
        ["1+N", "2(n+1)/2", "One  more than n", "gap=n^2"].map(words),
        ["1 + n", "2(n + 1) ÷ 2", "one more than n", "n^2"]
    );
}

#[test]
fn what_is_no_gap_is_refused_with_its_cause() {
    use GapRefusal::*;
    for (typed, why) in [
        (" ", Blank),
        ("x+1", NotN),
        ("h + 1", NotN),
        ("banana", NotN),
        ("end - i(n+1)", WholeRule),
        ("add 1", AddToWhat),
        ("+1", AddToWhat),
        ("(n+1", Brackets),
        ("n+1)", Brackets),
        ("n+", Incomplete),
        ("n1", Incomplete),
        ("1 2", Incomplete),
        ("1.2.3", Incomplete),
        ("n % 2", Character('%')),
        (&"(".repeat(61), TooLong),
    ] {
        assert_eq!(Gap::read(typed), Err(why), "{typed}");
    }
}

#[test]
fn the_right_gap_gives_the_oracles_stones_in_every_race() {
    let gap = Gap::read("n + 1").unwrap();
    for highest in 2..=13 {
        for target in 1..=100 {
            let step = gap.value(highest).unwrap() as usize;
            let mut stones: Vec<i16> = (1..=i16::from(target)).rev().step_by(step).collect();
            stones.reverse();
            assert_eq!(Oracle::new(Setup::plain(highest, target)).stones(Blue), stones);
        }
    }
}

#[test]
fn a_wrong_gap_is_beaten_in_a_race_that_the_oracle_agrees_it_loses() {
    let wrong = [
        "n",
        "n-1",
        "n+2",
        "2n",
        "2n+2",
        "2n-1",
        "1",
        "3",
        "6",
        "1000",
        "n^2",
        "(n+1)/2",
        "n+1+(n-2)(n-3)(n-4)(n-6)",
    ];
    for (typed, like) in wrong.into_iter().flat_map(|typed| kinds().map(|like| (typed, like))) {
        let gap = Gap::read(typed).unwrap();
        let GapVerdict::Fails { gap: step, plan, game, .. } =
            Stating::new(&like.check().unwrap()).verdict(&gap)
        else {
            panic!("{typed} was not beaten");
        };
        // A gap longer than any race leaves no stone for a first card to reach.
        assert!(!gap.is_right() && game.cards().is_empty() == (typed == "1000"), "{typed}");
        assert_eq!(gap.value(game.rules().cards().highest().unwrap()), Some(step));
        assert_eq!(
            Oracle::new(**game.rules()).shortest_failure(&plan),
            Some(game.cards().len()),
            "{typed}"
        );
    }
    let stating = Stating::new(&Setup::default().check().unwrap());
    let verdict = |typed| stating.verdict(&Gap::read(typed).unwrap());
    assert_eq!(
        ["n+1", "0", "n/0", "(n+1)(n-5)/(n-5)"].map(verdict),
        [GapVerdict::Holds, GapVerdict::NoGap(2), GapVerdict::NoGap(2), GapVerdict::NoGap(5)]
    );
}

#[test]
fn nothing_typed_as_a_gap_panics_and_its_verdict_agrees_with_it() {
    let pieces = [
        "n",
        "1",
        "2",
        "0",
        "9999999999",
        ".",
        "+",
        "-",
        "*",
        "/",
        "^",
        "(",
        ")",
        "²",
        "x",
        " ",
        "=",
        "to ",
        " less than ",
        "é",
        "~",
    ];
    let (mut rng, mut read) = (SeededRng::new("gap", "junk"), 0);
    let stating = Stating::new(&Setup::default().check().unwrap());
    for _ in 0..20_000 {
        let typed: String = (0..rng.between(1, 7)).map(|_| *rng.pick(&pieces).unwrap()).collect();
        let Ok(gap) = Gap::read(&typed) else { continue };
        assert_eq!(stating.verdict(&gap) == GapVerdict::Holds, gap.is_right(), "{typed}");
        assert_eq!(Gap::read(gap.words()).as_ref(), Ok(&gap), "{typed}");
        read += 1;
    }
    assert!(read > 500, "{read}");
}

#[test]
fn every_investigation_can_be_won_and_proved_but_not_by_the_usual_rule() {
    for challenge in &INVESTIGATIONS {
        let game = game(challenge.setup);
        let plan = game.winning_plan(Blue).unwrap();
        assert_eq!(Oracle::new(challenge.setup).shortest_failure(&plan), None);
        assert!(matches!(game.hint(Blue).pattern, Pattern::Stones { .. }));
        assert_eq!(Challenge::with_setup(&challenge.setup), None);
    }
}

#[test]
fn a_gap_may_be_said_in_any_language_and_is_logged_as_it_reads() {
    let cases: [(u32, &[&str]); 3] = [
        (6, &["比n大1", "间隔＝最大的牌加一。", "satu lebih daripada n", "n-ஐ விட ஒன்று அதிகம்"]),
        (4, &["比n少1", "n tolak satu", "n கழித்தல் 1", "uno menos que n", "un de moins que n"]),
        (
            10,
            &["n的2倍", "dua kali n", "el doble de n", "L’écart = deux fois la plus grande carte"],
        ),
    ];
    let more = [(
        6,
        &[
            "uno MÁS que la carta más alta",
            "n mas uno",
            "the y = n+1",
            "0,5 × 2n + 1",
            "un de plus que n",
        ][..],
    )];
    for (value, typed) in cases.into_iter().chain(more) {
        for typed in typed {
            let gap = Gap::read(typed).unwrap_or_else(|why| panic!("{typed}: {why:?}"));
            assert_eq!(gap.value(5), Some(value), "{typed}");
            assert_eq!(Gap::read(gap.words()), Ok(gap));
        }
    }
    assert_eq!(Gap::read("n ஐ விட ஒன்று குறைவு"), Err(GapRefusal::NotN));
}
