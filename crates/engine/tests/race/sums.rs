//! The questions of a race, and the help for wrong answers.

use on_target_engine::race::*;
use on_target_engine::{ByColour, Colour::*};

use crate::{game, random_games};

fn asking(setup: Setup, ask: Ask) -> Game {
    game(setup).asking(ByColour { blue: Some(ask), red: None })
}

#[test]
fn asking_changes_no_game_and_every_answer_is_the_oracles() {
    let mut asked = 0;
    for (mut plain, oracle, mut rng) in random_games(300) {
        let ask = *rng.pick(&[Ask::Total, Ask::Left]).unwrap();
        let mut game = plain.clone().asking(ByColour::both(Some(ask)));
        while plain.outcome().is_none() {
            let card = *rng.pick(&plain.playable().iter().collect::<Vec<_>>()).unwrap();
            let right = match ask {
                Ask::Total => game.offer(card).map(|()| oracle.moved(plain.total(), card)).unwrap(),
                Ask::Left => oracle.to_go(plain.total()),
            };
            if let Some(question) = game.question() {
                assert_eq!(game.offer(card), Err(PlayError::QuestionOpen));
                assert!(question.choices("a").contains(&right) && question.choices("a")[0] >= 0);
                assert_eq!(game.answer(i64::from(right) + rng.between(1, 12) as i64), Some(false));
                assert_eq!((game.total(), game.outcome()), (plain.total(), None));
                if let Way::ThroughTen(stop) | Way::TensFirst(stop) = game.help().unwrap().way {
                    assert!(
                        question.from.min(question.to) < stop
                            && stop < question.from.max(question.to)
                    );
                }
                assert_eq!((game.answer(right.into()), game.help()), (Some(true), None));
                asked += 1;
            } else {
                assert!(right < 0);
            }
            if ask == Ask::Left {
                game.offer(card).unwrap();
            }
            plain.play(card).unwrap();
            assert_eq!(game.cards(), plain.cards());
        }
        assert_eq!((game.question(), game.answer(1)), (None, None));
    }
    assert!(asked > 1000);
}

#[test]
fn help_fits_the_slip() {
    use SumSlip::*;
    for (ask, from, to, given, slip, way) in [
        (Ask::Total, 8, 13, 12, CountedTheStart, Way::Count),
        (Ask::Total, 8, 13, 14, OutByOne, Way::Count),
        (Ask::Total, 8, 13, 3, WrongWay, Way::ThroughTen(10)),
        (Ask::Total, 8, 13, 31, SwappedDigits, Way::ThroughTen(10)),
        (Ask::Total, 8, 13, 5, Copied, Way::ThroughTen(10)),
        (Ask::Total, 28, 33, 23, WrongWay, Way::ThroughTen(30)),
        (Ask::Total, 28, 34, 24, OutByTen, Way::ThroughTen(30)),
        (Ask::Total, 2, 7, 9, Other, Way::Count),
        (Ask::Total, 13, 8, 9, CountedTheStart, Way::Count),
        (Ask::Total, 13, 8, 18, WrongWay, Way::ThroughTen(10)),
        (Ask::Total, 20, 33, 36, Other, Way::TensFirst(30)),
        (Ask::Left, 6, 10, 5, CountedTheStart, Way::Count),
        (Ask::Left, 6, 10, 16, WrongWay, Way::Count),
        (Ask::Left, 6, 20, 20, Copied, Way::ThroughTen(10)),
        (Ask::Left, 0, 20, 17, Other, Way::TensFirst(10)),
    ] {
        assert_eq!(
            Question { ask, from, to }.help(given),
            Help { slip, way },
            "{from} to {to}: {given}"
        );
    }
}

#[test]
fn after_three_slips_the_answer_is_told() {
    let mut game = asking(Setup::default(), Ask::Left);
    let ways: Vec<bool> = [i64::MIN, i64::MAX, 3, 4]
        .map(|given| {
            game.answer(given);
            game.help().unwrap().way == Way::Told
        })
        .into();
    assert_eq!((ways, game.sums()[0].slips.len()), (vec![false, false, true, true], 3));
}

#[test]
fn an_undo_takes_back_a_held_card_and_the_questions_after_it() {
    let mut game = asking(Setup::default(), Ask::Total);
    game.offer(2).unwrap();
    game.answer(2);
    game.offer(3).unwrap();
    game.offer(4).unwrap();
    game.answer(1);
    let undone = game.undone(|colour| colour == Blue).unwrap();
    assert_eq!((undone.cards(), undone.question(), undone.sums().len()), (&[2, 3][..], None, 1));
}

#[test]
fn sums_are_half_of_the_mark() {
    let earned = |cards: &[u8], slips: usize| {
        let mut game = asking(Setup::plain(2, 4), Ask::Total);
        for &card in cards {
            game.offer(card).unwrap();
            if let Some(question) = game.question() {
                (game.sums().len() < slips).then(|| game.answer(99));
                game.answer(question.answer().into());
            }
        }
        marks::compute_mark(&game, Blue).unwrap().earned
    };
    assert_eq!([0, 1, 2].map(|slips| earned(&[1, 1, 2], slips)), [100, 75, 50]);
    assert_eq!([0, 1].map(|slips| earned(&[2, 2], slips)), [50, 0]);
}
