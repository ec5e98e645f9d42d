use std::cmp::Ordering;

use on_target_engine::SeededRng;
use on_target_engine::guess::*;
use on_target_engine::typed::{NotANumber, whole_number};

fn range(from: i64, to: i64) -> Range {
    Range::new(from, to).unwrap()
}

fn game(to: i64, host: Host, tracking: Tracking, seed: u32) -> Game {
    Game::new(range(1, to), host, tracking, &seed.to_string())
}

fn halve(game: &mut Game) -> i64 {
    while game.guess(game.remaining().middle()) != Ok(Reply::Correct) {}
    game.remaining().from()
}

/// A fair game on 1 to `to` whose secret is the one wanted.
fn with_secret(to: i64, secret: i64, tracking: Tracking) -> Game {
    let games = (0..).map(|seed| game(to, Host::Fair, tracking, seed));
    games.into_iter().find(|game| halve(&mut game.clone()) == secret).unwrap()
}

fn truth(secret: i64, guess: i64) -> Reply {
    [Reply::Lower, Reply::Correct, Reply::Higher][((secret - guess).signum() + 1) as usize]
}

/// The best worst case for each count of candidates, by trying every guess.
fn slow_pars() -> Vec<u32> {
    let mut pars = vec![0];
    for count in 1..=130 {
        pars.push(
            (0..count).map(|low| 1 + u32::max(pars[low], pars[count - 1 - low])).min().unwrap(),
        );
    }
    pars
}

#[test]
fn par_is_the_best_worst_case() {
    for (count, par) in [(15, 4), (16, 5), (100, 7), (1_000_000, 20)] {
        assert_eq!(range(1, count).par(), par);
    }
    assert!((2..=130).all(|count| range(1, count).par() == slow_pars()[count as usize]));
    assert_eq!(range(LOWEST, HIGHEST).par(), 30);
}

#[test]
fn the_levels_have_their_published_sizes_and_halving_totals() {
    let known = [
        (100, 101, 7, 587),
        (1000, 201, 8, 1361),
        (10_000, 501, 9, 4007),
        (100_000, 1001, 10, 8997),
    ];
    for (level, (lowest, count, par, total)) in Level::ALL.into_iter().zip(known) {
        for dealt in (0..3000).map(|seed| level.range(&seed.to_string())) {
            assert!(dealt.from() >= lowest && dealt.to() < lowest * 10);
            assert_eq!((dealt.count(), dealt.par()), (count, par));
        }
        let dealt = level.range("");
        let guesses = |secret| {
            let mut halving = Halving::new(dealt);
            while !halving.is_over() {
                halving.answer(truth(secret, halving.guess())).unwrap();
            }
            assert!(halving.guess() == secret && halving.turns().len() as u32 <= par);
            halving.turns().len()
        };
        assert_eq!((dealt.from()..=dealt.to()).map(guesses).sum::<usize>(), total);
    }
}

#[test]
fn the_secret_is_uniform_over_the_range_shown() {
    let mut counts = [0.0_f64; 101];
    for seed in (0..20_200).map(|seed: u32| seed.to_string()) {
        let shown = Level::Easy.range(&seed);
        let secret = halve(&mut Game::new(shown, Host::Fair, Tracking::Shown, &seed));
        counts[(secret - shown.from()) as usize] += 1.0;
    }
    // 149.4 is chi-squared's 99.9th percentile for 100 degrees of freedom.
    assert!(counts.iter().map(|count| (count - 200.0).powi(2) / 200.0).sum::<f64>() < 149.4);
}

#[test]
fn a_seed_keeps_its_puzzle() {
    let shown = Level::Medium.range("5b");
    let secret = halve(&mut Game::new(shown, Host::Fair, Tracking::Shown, "5b"));
    assert_eq!((shown.from(), secret), (5327, 5402));
}

#[test]
fn good_guesses_are_exactly_those_that_keep_par() {
    assert_eq!(game(101, Host::Fair, Tracking::Shown, 0).good_guesses(), range(38, 64));
    let pars = slow_pars();
    for seed in 0..400 {
        let mut rng = SeededRng::new(&seed.to_string(), "guess test");
        let mut game = game(rng.between(2, 130).into(), Host::Fair, Tracking::Shown, seed);
        while !game.is_over() {
            let left = game.remaining();
            let budget = game.range().par().saturating_sub(game.turns().len() as u32);
            let needs = |g: i64| 1 + pars[(g - left.from()).max(left.to() - g) as usize];
            let good = |g| needs(g) <= budget.max(pars[left.count() as usize]);
            assert!((left.from()..=left.to()).all(|g| game.good_guesses().contains(g) == good(g)));
            let guess = left.from() + i64::from(rng.below(left.count()));
            game.guess(guess).unwrap();
            let reviewed = game.review().pop().unwrap();
            assert_eq!(reviewed.quality == Quality::KeptPar, needs(guess) <= budget);
            assert_eq!(reviewed.quality == Quality::Risky, !good(guess));
            assert_eq!(reviewed.if_lower + reviewed.if_higher + 1, left.count());
        }
    }
}

#[test]
fn a_useless_guess_is_free_unless_the_range_is_hidden() {
    let mut shown = with_secret(100, 70, Tracking::Shown);
    assert_eq!(shown.guess(50), Ok(Reply::Higher));
    let first = shown.turns()[0];
    assert_eq!(shown.guess(50), Err(GuessError::Repeat(first)));
    assert_eq!(shown.guess(20), Err(GuessError::RuledOut(first)));
    assert_eq!(shown.guess(i64::MAX), Err(GuessError::OutsideRange));
    assert_eq!((shown.guess(70), shown.turns().len()), (Ok(Reply::Correct), 2));
    assert_eq!(shown.guess(70), Err(GuessError::GameOver));

    let mut hidden = with_secret(100, 70, Tracking::Hidden);
    assert_eq!([50, 20, 50].map(|guess| hidden.guess(guess)), [Ok(Reply::Higher); 3]);
    assert_eq!((hidden.remaining(), hidden.review()[1].quality), (range(51, 100), Quality::Wasted));
}

#[test]
fn once_par_has_gone_an_end_is_not_called_good() {
    let mut game = with_secret(10, 10, Tracking::Shown);
    [1, 2, 3, 7].into_iter().for_each(|guess| _ = game.guess(guess).unwrap());
    let qualities: Vec<Quality> = game.review().iter().map(|guess| guess.quality).collect();
    assert_eq!(qualities, [Quality::Risky, Quality::Risky, Quality::Uneven, Quality::BestLeft]);
}

#[test]
fn a_lucky_win_is_called_lucky() {
    let luck = |secret, guesses: &[i64]| {
        let mut game = with_secret(15, secret, Tracking::Shown);
        guesses.iter().for_each(|&guess| _ = game.guess(guess).unwrap());
        game.luck()
    };
    assert_eq!(luck(8, &[8]), Some(Luck::OneIn(15)));
    assert_eq!(luck(1, &[2, 1]), Some(Luck::RiskPaidOff));
    assert_eq!(luck(1, &[8, 4, 2, 1]), None);
}

#[test]
fn only_strategy_beats_the_devious_host() {
    for seed in 0..500 {
        let mut rng = SeededRng::new(&seed.to_string(), "devious test");
        let mut game = game(rng.between(2, 300).into(), Host::Devious, Tracking::Hidden, seed);
        let careful = seed % 2 == 0;
        while !game.is_over() {
            let pool = if careful { game.good_guesses() } else { game.remaining() };
            game.guess(pool.from() + i64::from(rng.below(pool.count()))).unwrap();
        }
        let answer = game.remaining().from();
        assert!(game.turns().iter().all(|turn| turn.reply == truth(answer, turn.guess)));
        let flawless = game.review().iter().all(|guess| guess.quality == Quality::KeptPar);
        assert!(
            game.over_par() >= 0 && (game.over_par() == 0) == flawless && (flawless || !careful)
        );
    }
}

#[test]
fn no_answers_leave_the_computer_stuck_or_over_par() {
    fn explore(halving: &Halving) {
        assert!(halving.turns().len() < halving.range().par() as usize);
        for (reply, step) in [(Reply::Higher, 1), (Reply::Lower, -1)] {
            let (mut next, beyond) = (halving.clone(), halving.guess() + step);
            match next.answer(reply) {
                Ok(()) => explore(&next),
                Err(Conflict::Earlier(n)) => assert_eq!(halving.turns()[n].guess, beyond),
                Err(conflict) => {
                    assert!(conflict == Conflict::EndOfRange && !halving.range().contains(beyond));
                }
            }
        }
    }
    (-9..130).for_each(|to| explore(&Halving::new(range(-10, to))));
}

#[test]
fn ranges_past_the_limits_are_refused() {
    assert_eq!(Range::new(LOWEST - 1, 0), Err(RangeError::PastLimit));
    assert_eq!(Range::new(0, HIGHEST + 1), Err(RangeError::PastLimit));
    assert_eq!(Range::new(5, 5), Err(RangeError::NotAscending));
}

#[test]
fn numbers_are_read_as_people_type_them() {
    for text in [
        "1000",
        "1,000",
        "1 000",
        " 1000 ",
        "1\u{202f}000",
        "１，０００",
        "+1'000",
        "1000?",
        "1\u{200b}000",
    ] {
        assert_eq!(whole_number(text), Ok(1000), "{text}");
    }
    assert_eq!(whole_number("10,00,000"), Ok(1_000_000));
    assert_eq!(["-5", "− 5", "–5"].map(whole_number), [Ok(-5); 3]);
    use NotANumber::*;
    let refused = [
        (" ", Blank),
        ("ten", Text),
        ("-", Text),
        ("1.000", NotWhole),
        ("1/2", NotWhole),
        ("12,34", Grouping),
        ("1 2", Grouping),
    ];
    for (text, why) in refused {
        assert_eq!(whole_number(text), Err(why), "{text}");
    }
    assert_eq!(whole_number(&"9".repeat(40)), Err(TooLong));
}

/// The pseudocode that the trace is shown beside, run as it is written.
fn run_pseudocode(mut low: i64, mut high: i64, secret: i64) -> Vec<(TraceRow, Option<Line>)> {
    let mut rows = Vec::new();
    loop {
        let middle = (low + high).div_euclid(2);
        let (reply, line) = match secret.cmp(&middle) {
            Ordering::Greater => (Reply::Higher, Some(Line::RaiseLow)),
            Ordering::Less => (Reply::Lower, Some(Line::DropHigh)),
            Ordering::Equal => (Reply::Correct, None),
        };
        rows.push((TraceRow { low, middle, high, reply: Some(reply) }, line));
        match reply {
            Reply::Higher => low = middle + 1,
            Reply::Lower => high = middle - 1,
            Reply::Correct => return rows,
        }
    }
}

#[test]
fn the_trace_is_that_of_its_pseudocode_and_the_race_counts_both_searches() {
    for (from, to) in [(1, 2), (1, 31), (-20, 13), (-9, -2), (HIGHEST - 40, HIGHEST)] {
        for (secret, linear) in (from..=to).zip(1..) {
            let mut game = Halving::new(Range::new(from, to).unwrap());
            assert_eq!(game.narrowing_line(), Some(Line::Start));
            let run = run_pseudocode(from, to, secret);
            for (asked, &(row, line)) in run.iter().enumerate() {
                assert_eq!(game.trace()[asked..], [TraceRow { reply: None, ..row }]);
                assert_eq!(game.current_line(), Line::Ask);
                let (binary, linear) =
                    ((row.low..=row.high).count(), (from..=to).skip(asked).count());
                let running = SearchRace::Running { binary: binary as u32, linear: linear as u32 };
                assert_eq!(game.search_race(), running);
                game.answer(row.reply.unwrap()).unwrap();
                assert_eq!(game.narrowing_line(), line);
            }
            assert!(game.trace().iter().eq(run.iter().map(|(row, _)| row)));
            assert_eq!(game.current_line(), Line::UntilCorrect);
            assert_eq!(
                game.search_race(),
                SearchRace::Finished { binary: run.len() as u32, linear }
            );
        }
    }
}
