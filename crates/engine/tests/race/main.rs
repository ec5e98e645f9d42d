//! The race against published answers and the oracle.

mod oracle;
mod sums;
mod tasks;

use on_target_engine::race::*;
use on_target_engine::{ByColour, Colour, Colour::*, SeededRng, Strength};
use oracle::Oracle;

fn game(setup: Setup) -> Game {
    Game::new(setup.check().unwrap(), Blue)
}

fn played(setup: Setup, cards: &[u8]) -> Game {
    let mut game = game(setup);
    cards.iter().for_each(|&card| game.play(card).unwrap());
    game
}

fn cards(hand: Hand) -> Vec<u8> {
    hand.iter().collect()
}

fn holding(cards: &[u8], target: u8) -> Setup {
    Setup { hands: ByColour::both(cards.iter().copied().collect()), ..Setup::plain(1, target) }
}

fn random_setup(rng: &mut SeededRng) -> Setup {
    let highest = rng.between(2, 7) as u8;
    let hand =
        |rng: &mut SeededRng| (1..highest).filter(|_| rng.chance(70)).chain([highest]).collect();
    let blue: Hand = hand(rng);
    let red = if rng.chance(50) { blue } else { hand(rng) };
    let low = rng.below(70) as u8;
    let high = low + rng.between(1, 26) as u8;
    let down = rng.chance(30);
    Setup {
        start: if down { high } else { low },
        target: if down { low } else { high },
        direction: if down { Direction::Down } else { Direction::Up },
        hands: ByColour { blue, red },
        last: if rng.chance(30) { Last::Loses } else { Last::Wins },
        repeat: rng.chance(70),
        copies: rng.chance(35).then(|| rng.between(1, 5) as u8),
    }
}

fn random_games(count: usize) -> impl Iterator<Item = (Game, Oracle, SeededRng)> {
    (0..count).map(|n| {
        let mut rng = SeededRng::new(&n.to_string(), "race test");
        let setup = random_setup(&mut rng);
        let first = *rng.pick(&Colour::BOTH).unwrap();
        (Game::new(setup.check().unwrap(), first), Oracle::new(setup), rng)
    })
}

fn play_at_random(game: &mut Game, rng: &mut SeededRng) {
    game.play(*rng.pick(&cards(game.playable())).unwrap()).unwrap();
}

#[test]
fn the_five_original_challenges() {
    let known = [
        ("1", 5, 20, &[2][..], &[2, 8, 14, 20][..]),
        ("2", 8, 20, &[2], &[2, 11, 20]),
        ("3", 8, 25, &[7], &[7, 16, 25]),
        ("blue-wins", 11, 20, &[8], &[8, 20]),
        ("red-wins", 9, 20, &[], &[10, 20]),
    ];
    for (id, highest, target, winning, stones) in known {
        let setup = Challenge::with_id(id).unwrap().setup;
        assert_eq!(setup, Setup::plain(highest, target));
        assert_eq!(cards(game(setup).winning_cards()), winning, "{id}");
        assert_eq!(game(setup).hint(Blue).stones, stones, "{id}");
    }
}

#[test]
fn published_and_computed_openings() {
    let rung = |id| Challenge::with_id(id).unwrap().setup;
    let (odd, even) = (Hand::up_to(5).odd(), Hand::up_to(5).even());
    let known: [(Setup, &[u8]); 16] = [
        (rung("ones-and-twos"), &[2]),
        (rung("got-it"), &[3]),
        (rung("nim-7"), &[1]),
        (rung("thirty-one"), &[1, 2, 5]),
        (rung("twenty-two"), &[1]),
        (rung("thirty-seven"), &[4]),
        (rung("twenty-one"), &[]),
        (Setup::plain(10, 100), &[1]),
        (Setup::plain(5, 40), &[4]),
        (Setup { start: 3, ..Setup::plain(11, 20) }, &[5]),
        (Setup { start: 10, ..Setup::plain(11, 20) }, &[10]),
        (holding(&[3, 4, 5], 20), &[3, 4]),
        (holding(&[1, 3, 5], 24), &[]),
        (Setup { hands: ByColour { blue: odd, red: even }, ..Setup::default() }, &[1, 3, 5]),
        (Setup { hands: ByColour { blue: even, red: odd }, ..Setup::default() }, &[]),
        (holding(&[2, 4], 21), &[2]),
    ];
    for (setup, winning) in known {
        assert_eq!(cards(game(setup).winning_cards()), winning, "{setup:?}");
    }
}

#[test]
fn hints_match_the_oracle_for_every_target_highest_card_and_pairing() {
    for highest in 2..=13 {
        let all = Hand::up_to(highest);
        let hands = [all, all.odd(), all.even()];
        for (blue, red) in hands.iter().flat_map(|&blue| hands.map(|red| (blue, red))) {
            for target in 1..=100 {
                let setup = Setup { hands: ByColour { blue, red }, ..Setup::plain(1, target) };
                let (game, mut oracle) = (game(setup), Oracle::new(setup));
                for colour in Colour::BOTH {
                    let game = game.rematch(colour);
                    let winning = oracle.winning(0, colour, &[]);
                    assert_eq!(cards(game.winning_cards()), winning, "{setup:?}");
                    assert_eq!(
                        game.best_card().is_some_and(|c| winning.contains(&c)),
                        !winning.is_empty()
                    );
                    assert_eq!(game.hint(colour).stones, oracle.stones(colour), "{setup:?}");
                }
            }
        }
    }
}

#[test]
fn the_formula_gives_exactly_the_stones_wherever_it_is_shown() {
    for (highest, length) in (1..=13).flat_map(|h| (1..=40).map(move |length| (h, length))) {
        for (down, last) in [false, true].iter().flat_map(|&d| [(d, Last::Wins), (d, Last::Loses)])
        {
            let up = Setup { start: 7, last, ..Setup::plain(highest, 7 + length) };
            let flipped = Setup { start: up.target, target: 7, direction: Direction::Down, ..up };
            let setup = if down { flipped } else { up };
            let hint = game(setup).hint(Blue);
            let Pattern::Formula(formula) = hint.pattern else { panic!("{setup:?}") };
            let gap = (i16::from(highest) + 1) * if down { -1 } else { 1 };
            let mut stones: Vec<i16> = (0..50).map(|i| formula.end - i * gap).collect();
            stones.retain(|&stone| (stone - i16::from(setup.start)) * gap > 0);
            assert!(stones.iter().zip(0..).all(|(&stone, i)| formula.steps_back(stone) == i));
            stones.reverse();
            assert_eq!(hint.stones, stones, "{setup:?}");
        }
    }
}

#[test]
fn other_rules_say_why_the_formula_fails() {
    let pattern = |setup| game(setup).hint(Blue).pattern;
    let rung = |id| pattern(Challenge::with_id(id).unwrap().setup);
    let because = Unusual::NoPartner { card: 4, partner: 2 };
    assert_eq!(
        pattern(holding(&[3, 4, 5], 20)),
        Pattern::Stones { repeat_every: Some(8), because }
    );
    let because = Unusual::OtherWays { sum: 6, end: 24 };
    assert_eq!(
        pattern(holding(&[1, 3, 5], 24)),
        Pattern::Stones { repeat_every: Some(2), because }
    );
    assert_eq!(
        rung("thirty-seven"),
        Pattern::NoStones { because: Unusual::OwnPartner { card: 3 } }
    );
    let evens = game(holding(&[2, 4], 20)).hint(Blue);
    assert_eq!((evens.stones, evens.last_stone), (vec![2, 8, 14, 20], Some(14)));
    // Hands that share no card can never repeat one.
    let hands = ByColour { blue: Hand::up_to(5).odd(), red: Hand::up_to(5).even() };
    let odd_even = Setup { hands, ..Setup::default() };
    assert_eq!(game(Setup { repeat: false, ..odd_even }).hint(Blue), game(odd_even).hint(Blue));
    assert_eq!(rung("thirty-one"), Pattern::NoStones { because: Unusual::CardsRunOut });
}

#[test]
fn hints_and_reviews_match_the_oracle_under_random_rules() {
    for (mut game, mut oracle, mut rng) in random_games(1500) {
        let mut favourites = vec![oracle.favourite(&game)];
        if let Pattern::NoStones { because: Unusual::OtherWays { sum, end } } =
            game.hint(Red).pattern
        {
            let away =
                i16::from(sum) * if game.rules().direction == Direction::Up { -1 } else { 1 };
            for (stone, card) in (0..3)
                .flat_map(|i| game.rules().hands.red.iter().map(move |card| (end + i * away, card)))
            {
                let on_track =
                    oracle.to_go(stone) + i16::from(card) <= game.rules().length().into();
                assert!(!on_track || oracle.landed_wins(stone, Red, &[card]), "{:?}", game.rules());
            }
        }
        if let Some(stones) = game.stones(Red) {
            assert_eq!(stones, oracle.stones(Red), "{game:?}");
        }
        while game.outcome().is_none() {
            let winning = oracle.winning(game.total(), game.turn(), game.cards());
            assert_eq!(cards(game.winning_cards()), winning, "{:?}", game.rules());
            play_at_random(&mut game, &mut rng);
            favourites.push(oracle.favourite(&game));
        }
        let review = game.review();
        assert_eq!(review.favourites, favourites);
        let changes: Vec<usize> =
            (0..game.cards().len()).filter(|&n| favourites[n] != favourites[n + 1]).collect();
        assert_eq!(review.slips.iter().map(|s| s.after_moves).collect::<Vec<_>>(), changes);
        if let Some(slip) = review.turning_point() {
            assert_ne!(slip.played.colour, game.outcome().unwrap().winner);
            let before = game.rewound(slip.after_moves);
            let winning = oracle.winning(before.total(), before.turn(), before.cards());
            assert!(winning.contains(&slip.better.card) && !winning.contains(&slip.played.card));
        }
    }
}

#[test]
fn perfect_wins_every_game_that_becomes_winnable() {
    let mut winnable = 0;
    for (mut game, mut oracle, mut rng) in random_games(1500) {
        let mut could_win = false;
        while game.outcome().is_none() {
            could_win |= oracle.favourite(&game) == Red;
            match game.turn() {
                Red => game.play(game.computer_card(Strength::Hard, &mut rng).unwrap()).unwrap(),
                Blue => play_at_random(&mut game, &mut rng),
            }
        }
        assert!(!could_win || game.outcome().unwrap().winner == Red, "{game:?}");
        winnable += usize::from(could_win);
    }
    assert!(winnable > 700);
}

#[test]
fn perfect_varies_its_play_and_holds_out_when_lost() {
    let replies = |game: &Game| -> Vec<u8> {
        let reply =
            |n: u32| game.computer_card(Strength::Hard, &mut SeededRng::new(&n.to_string(), ""));
        cards((0..200).filter_map(reply).collect())
    };
    assert_eq!(replies(&played(Setup::default(), &[2])), [1, 2, 3, 4, 5]);
    // Two short of the target, a 3, 4 or 5 would go over, so it plays the 1 and hopes.
    assert_eq!(replies(&game(holding(&[1, 3, 4, 5], 2))), [1]);
}

#[test]
fn a_child_who_only_spots_the_last_card_usually_beats_easy() {
    let wins = |strength| {
        let won = |n: &u32| {
            let (mut game, mut rng) =
                (game(Setup::default()), SeededRng::new(&n.to_string(), "child"));
            while game.outcome().is_none() {
                let card = match (game.turn(), 20 - game.total()) {
                    (Red, _) => game.computer_card(strength, &mut rng).unwrap(),
                    (Blue, to_go @ 1..=5) => to_go as u8,
                    (Blue, _) => rng.between(1, 5) as u8,
                };
                game.play(card).unwrap();
            }
            game.outcome().unwrap().winner == Blue
        };
        (0..1000).filter(won).count()
    };
    let [easy, medium, hard] = [Strength::Easy, Strength::Medium, Strength::Hard].map(wins);
    assert!(easy > 700 && easy > medium && medium > hard, "{easy} {medium} {hard}");
}

#[test]
fn prove_it_matches_the_oracle() {
    let (mut proved, mut refuted) = (0, 0);
    for (game, mut oracle, mut rng) in random_games(3000) {
        let mut marks = oracle.stones(Blue);
        if rng.chance(30) {
            marks.retain(|_| rng.chance(80));
        }
        if rng.chance(30) {
            marks
                .push(game.rules().total_after(rng.between(1, game.rules().length().into()) as u8));
        }
        let plan = Plan { colour: Blue, goes_first: rng.chance(50), marks };
        let marked = |t| plan.marks.contains(&t) || t == i16::from(game.rules().target);
        match game.prove(&plan) {
            None => assert!(!game.rules().repeat || game.rules().copies.is_some()),
            Some(Verdict::Proved { steps, .. }) => {
                proved += 1;
                assert_eq!(oracle.shortest_failure(&plan), None, "{:?} {plan:?}", game.rules());
                for step in steps {
                    assert_eq!(step.answers.len(), game.rules().hands.red.len());
                    for Answer { their_card, reply } in step.answers {
                        let landed = oracle.moved(step.from, their_card);
                        match reply {
                            Some((card, to)) => {
                                assert!(oracle.moved(landed, card) == to && marked(to))
                            }
                            None => assert!(oracle.to_go(landed) <= 0),
                        }
                    }
                }
            }
            Some(Verdict::Refuted { game, because }) => {
                refuted += 1;
                assert_eq!(oracle.shortest_failure(&plan), Some(game.cards().len()));
                assert!(game.hops().iter().all(|hop| hop.colour == Red || marked(hop.to)));
                let winner = game.outcome().map(|outcome| outcome.winner);
                assert_eq!(winner, (because == Refutation::Loses).then_some(Red));
            }
        }
    }
    assert!(proved > 200 && refuted > 200, "{proved} {refuted}");
}

#[test]
fn the_review_names_the_card_that_threw_it_away() {
    let slip =
        played(Setup::default(), &[2, 3, 3, 2, 1, 3, 2, 4]).review().turning_point().unwrap();
    assert_eq!(slip.better, Hop { colour: Blue, card: 4, from: 10, to: 14 });
}

#[test]
fn games_end_properly_and_keep_their_whole_history() {
    let ending = |game: &Game| game.outcome().map(|outcome| (outcome.winner, outcome.ending));
    let mut long = played(Setup::plain(2, 100), &[1; 100]);
    assert_eq!((long.hops().len(), ending(&long)), (100, Some((Red, Ending::OnTarget))));
    assert_eq!(long.play(1), Err(PlayError::GameOver));
    assert_eq!(ending(&played(Setup::plain(5, 4), &[5])), Some((Red, Ending::WentPast)));
    let small_deck = Setup { copies: Some(1), ..Setup::plain(2, 20) };
    assert_eq!(ending(&played(small_deck, &[1, 2])), Some((Red, Ending::NoCard)));
    assert_eq!(played(small_deck, &[1]).play(1), Err(PlayError::NoneLeft));
    let no_repeat = Setup { repeat: false, ..Setup::default() };
    assert_eq!(played(no_repeat, &[3]).play(3), Err(PlayError::JustPlayed));
    assert_eq!(game(no_repeat).play(200), Err(PlayError::NotInHand));
}

#[test]
fn a_rematch_keeps_the_start_and_undo_takes_back_the_computers_reply() {
    let game = played(Setup { start: 3, ..Setup::default() }, &[1, 2, 3, 4]);
    assert_eq!(game.rematch(Blue).total(), 3);
    assert_eq!(game.undone(|colour| colour == Blue).unwrap().cards(), [1, 2]);
    assert_eq!(game.undone(|_| true).unwrap().cards(), [1, 2, 3]);
    assert_eq!(game.rewound(1).undone(|colour| colour == Red), None);
}

#[test]
fn rules_that_make_no_game_are_refused() {
    let refusal = |setup: Setup| setup.check().unwrap_err();
    assert_eq!(refusal(Setup::plain(5, 101)), SetupError::TotalTooHigh);
    assert_eq!(
        refusal(Setup { start: 20, ..Setup::default() }),
        SetupError::TargetBehind(Direction::Up)
    );
    assert_eq!(refusal(Setup::plain(0, 20)), SetupError::NoCards(Blue));
    assert_eq!(refusal(Setup { copies: Some(0), ..Setup::default() }), SetupError::NoCopies);
    // Five cards of nine copies make 10⁵ combinations, of which those under 100 fit the limit.
    assert!(Setup { copies: Some(9), ..Setup::plain(5, 100) }.check().is_ok());
    assert_eq!(
        refusal(Setup { copies: Some(4), ..Setup::plain(13, 100) }),
        SetupError::DeckTooLarge
    );
    assert!(LADDER.iter().all(|challenge| challenge.setup.check().is_ok()));
}
