use std::sync::LazyLock;

use on_target_engine::Colour::{Blue, Red};
use on_target_engine::countdown::*;
use on_target_engine::letters::{Dictionary, Rack, Spelling};
use on_target_engine::marks::{self, Mark, Reason};
use on_target_engine::numbers::{self, Deal, Operation};
use on_target_engine::{ByColour, Strength, countdown, guess, race};

static WORDS: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::read(include_str!("../../../public/words/words.txt")).unwrap());

fn play(game: &mut Game, moves: impl IntoIterator<Item = Move>) {
    moves.into_iter().for_each(|next| game.play(next, Some(&WORDS)).unwrap());
}

fn numbers(tiles: &[u64], target: u64, opponent: Opponent) -> Game {
    let deal = Deal { tiles: Some(tiles.to_vec()), target: Some(target), ..Deal::default() };
    Game::new(Programme::Numbers(deal), opponent, "")
}

fn letters(rack: &str, opponent: Opponent) -> Game {
    Game::new(Programme::Letters(LettersDeal::Given(Rack::new(rack).unwrap())), opponent, "")
}

fn word(text: &str) -> Move {
    Move::Word(text.into())
}

fn method(text: &str) -> Move {
    Move::Method(text.into())
}

fn scores(game: &Game) -> (u32, u32) {
    (game.score(Blue), game.score(Red))
}

/// Plays a round out, with every person giving the best answer or none.
fn play_round(game: &mut Game, well: bool) {
    loop {
        let round = game.round();
        let next = match (round.phase(), round.table(), game.computer_move(Some(&WORDS), None)) {
            (Phase::Over, ..) => return,
            (.., Some(next)) => next,
            (_, Table::Picks(_), _) => Move::Vowels(4),
            (_, Table::Empty, _) if round.kind() == Kind::Numbers => Move::Large(1),
            (_, Table::Empty, _) => Move::DealConundrum,
            _ if !well => Move::Pass,
            (_, Table::Numbers(working), _) => method(&working.puzzle().nearest().to_string()),
            (_, Table::Letters(rack), _) => word(WORDS.best_words(rack, 1)[0].text()),
            (_, Table::Conundrum(conundrum), _) => word(conundrum.answer().text()),
        };
        play(game, [next]);
    }
}

#[test]
fn only_the_better_answer_scores_and_both_on_a_tie() {
    let sums = [
        ("100×6+25+7", "100×6+25", (10, 0)),
        ("100×6+25", "100×6+25", (5, 5)),
        ("100×6+25+3", "100×6+25+9", (0, 7)),
        ("100×6", "100", (0, 0)),
    ];
    for (blue, red, expected) in sums {
        let mut game = numbers(&[100, 6, 25, 7, 3, 9], 632, Opponent::Human);
        play(&mut game, [method(blue)]);
        assert_eq!((game.round().answer(Blue), scores(&game)), (None, (0, 0)));
        play(&mut game, [method(red)]);
        assert_eq!(scores(&game), expected);
    }
    for (blue, red, expected) in
        [("garden", "range", (6, 0)), ("garden", "danger", (6, 6)), ("rat", "outranged", (0, 18))]
    {
        let mut game = letters("gratenodu", Opponent::Human);
        play(&mut game, [word(blue), word(red)]);
        assert_eq!(scores(&game), expected);
    }
}

#[test]
fn both_declare_before_either_shows_and_the_answer_must_match() {
    let mut game = letters("gratenodu", Opponent::Human);
    play(&mut game, [Move::TimeUp]);
    assert_eq!(game.play(word("garden"), Some(&WORDS)), Err(Refusal::NotNow));
    assert_eq!(
        game.play(Move::Declare(10), None),
        Err(Refusal::Declaration { lowest: 3, highest: 9 })
    );
    play(&mut game, [Move::Declare(6)]);
    assert_eq!(game.round().phase(), Phase::Declaring(Red));
    play(&mut game, [Move::Declare(5)]);
    assert_eq!(
        game.play(word("granted"), Some(&WORDS)),
        Err(Refusal::NotAsDeclared { declared: 6, given: 7 })
    );
    play(&mut game, [word("garden"), word("range")]);
    assert_eq!(scores(&game), (6, 0));
}

#[test]
fn a_friend_never_sees_the_first_players_working() {
    for declared in [600, 625] {
        let mut game = numbers(&[100, 6, 25, 7], 632, Opponent::Human);
        let step =
            Move::Step(numbers::Move { first: 0, operation: Operation::Multiply, second: 1 });
        play(&mut game, [step, Move::TimeUp, Move::Declare(declared)]);
        let Table::Numbers(working) = game.round().table() else { panic!() };
        assert_eq!(
            (game.round().has_answered(Blue), working.steps()),
            (declared == 600, Vec::new())
        );
    }
}

#[test]
fn two_people_can_allow_a_word_once_both_have_answered() {
    for (allowed, expected) in [(true, (7, 0)), (false, (0, 6))] {
        let mut game = letters("gratenodu", Opponent::Human);
        play(&mut game, [Move::Appeal("groaten".into()), word("garden")]);
        assert_eq!(game.round().phase(), Phase::Ruling(Blue));
        play(&mut game, [Move::Allow(allowed)]);
        assert_eq!(scores(&game), expected);
    }
    let mut alone = letters("gratenodu", Opponent::None);
    assert_eq!(alone.play(Move::Appeal("groaten".into()), Some(&WORDS)), Err(Refusal::NotNow));
}

#[test]
fn each_player_has_one_guess_at_a_conundrum() {
    let programme = Programme::Conundrum(Some(Rack::new("latechoco").unwrap()));
    let mut game = Game::new(programme.clone(), Opponent::Human, "");
    assert_eq!(game.play(Move::DealConundrum, None), Err(Refusal::NeedsWords));
    play(&mut game, [Move::DealConundrum, Move::Buzz(Red), word("chocoleta")]);
    assert_eq!(game.play(Move::Buzz(Red), None), Err(Refusal::NotNow));
    play(&mut game, [Move::Buzz(Blue), word("chocolate")]);
    assert_eq!(scores(&game), (10, 0));

    let mut alone = Game::new(programme, Opponent::None, "");
    play(&mut alone, [Move::DealConundrum]);
    assert!(alone.play(word("chocoleta"), Some(&WORDS)).is_err() && !alone.is_over());
}

#[test]
fn the_formats_run_in_order_with_alternating_picks_and_replay_from_their_log() {
    let formats = [
        (Format::Quick, "LNLNC"),
        (Format::Nine, "LLLNLLLNC"),
        (Format::Australia, "LLNLLNLNC"),
        (Format::Fifteen, "LLNLLNLLNLLLLNC"),
        (Format::Numbers, "NNNNN"),
    ];
    for (format, order) in formats {
        let fresh = Game::new(Programme::Match(format), Opponent::Computer(Strength::Easy), order);
        let (mut game, mut seen, mut pickers) = (fresh.clone(), String::new(), Vec::new());
        loop {
            seen.push(format!("{:?}", game.round().kind()).remove(0));
            pickers.extend((game.round().kind() == Kind::Letters).then(|| game.round().phase()));
            play_round(&mut game, true);
            if game.play(Move::NextRound, None).is_err() {
                break;
            }
        }
        assert_eq!((seen.as_str(), game.is_over(), game.leader()), (order, true, Some(Blue)));
        assert!(pickers.windows(2).all(|pair| pair[0] != pair[1]));
        let mut replayed = fresh;
        play(&mut replayed, game.moves().to_vec());
        assert_eq!(replayed, game);
    }
}

#[test]
fn a_tied_match_goes_on_to_further_conundrums() {
    let mut game = Game::new(Programme::Match(Format::Quick), Opponent::Human, "tie");
    for _ in 0..6 {
        play_round(&mut game, false);
        play(&mut game, [Move::NextRound]);
    }
    play(&mut game, [Move::DealConundrum, Move::Buzz(Red)]);
    play_round(&mut game, true);
    assert_eq!((game.round_number(), game.is_over(), scores(&game)), (7, true, (0, 10)));
}

#[test]
fn best_play_earns_full_marks_whatever_the_deal() {
    let programmes = [
        Programme::Numbers(Deal { show_rules: true, ..Deal::default() }),
        Programme::Letters(LettersDeal::Picked),
        Programme::Conundrum(None),
    ];
    for (programme, seed) in programmes.iter().flat_map(|p| (0..40).map(move |seed| (p, seed))) {
        let mut game = Game::new(programme.clone(), Opponent::None, &seed.to_string());
        play_round(&mut game, true);
        play(&mut game, [Move::Reveal]);
        assert_eq!(
            countdown::marks::compute_mark(game.round(), Some(&WORDS)).unwrap().percent(),
            100
        );
    }
    let mut hopeless = numbers(&[1, 1, 2, 2, 3, 3], 100, Opponent::None);
    play(&mut hopeless, [method("3×3×(2+1)×(2+1)")]);
    assert_eq!(
        (
            hopeless.score(Blue),
            countdown::marks::compute_mark(hopeless.round(), None).unwrap().earned
        ),
        (0, 100)
    );

    // With only a 2 against only a 1, Blue cannot land on 1 whoever starts.
    let hands = ByColour { blue: [2].into_iter().collect(), red: race::Hand::up_to(1) };
    let mut lost =
        race::Game::new(race::Setup { hands, ..race::Setup::plain(2, 1) }.check().unwrap(), Blue);
    lost.play(2).unwrap();
    assert_eq!(race::marks::compute_mark(&lost, Blue).unwrap().reason, Reason::Unwinnable);
}

#[test]
fn worse_play_hints_and_reveals_cost_what_is_stated() {
    let mark = |mut game: Game, next| {
        play(&mut game, [next]);
        countdown::marks::compute_mark(game.round(), Some(&WORDS)).unwrap()
    };
    let sum = || numbers(&[100, 6, 25, 7, 3, 9], 632, Opponent::None);
    assert_eq!(mark(sum(), method("100×6+25+3")).percent(), 70);
    assert_eq!(mark(sum(), method("100×6+25+3")).with_hints(2).percent(), 42);
    assert_eq!(mark(sum(), Move::Reveal).percent(), 0);
    assert_eq!(mark(letters("gratenodu", Opponent::None), word("garden")).percent(), 75);

    // Going first in "Why is Red a sure winner?" is the mistake.
    let mut wrong_starter = race::Game::new(race::Setup::plain(9, 20).check().unwrap(), Blue);
    [1, 9, 1, 9].into_iter().for_each(|card| wrong_starter.play(card).unwrap());
    assert_eq!(race::marks::compute_mark(&wrong_starter, Blue).unwrap().percent(), 0);

    for (to, percent) in [(2, 100), (4, 80), (6, 40), (100, 0)] {
        let range = guess::Range::new(1, to).unwrap();
        let mut counting =
            guess::Game::new(range, guess::Host::Devious, guess::Tracking::Shown, "");
        while guess::marks::compute_mark(&counting).is_none() {
            counting.guess(counting.remaining().from()).unwrap();
        }
        assert_eq!(guess::marks::compute_mark(&counting).unwrap().percent(), percent);
    }

    let of = |earned| Mark { earned, hints: 0, reason: Reason::Won };
    assert_eq!(marks::total(&[of(100), of(50)], 4, 100), 38);
    assert_eq!(
        (marks::total(&[of(100), of(99)], 2, 20), marks::total(&[of(100)], 1, 10)),
        (19, 10)
    );
}

#[test]
fn a_small_target_gives_no_marks_for_a_bare_tile_or_a_far_sum() {
    for (answer, earned) in
        [("9+4", 100), ("9+3", 70), ("9+2", 50), ("4+3", 0), ("12", 0), ("9", 0)]
    {
        let mut game = numbers(&[9, 4, 3, 2, 12], 13, Opponent::None);
        play(&mut game, [method(answer)]);
        assert_eq!(
            countdown::marks::compute_mark(game.round(), None).unwrap().earned,
            earned,
            "{answer}"
        );
    }
}

#[test]
fn a_tied_match_of_numbers_plays_more_numbers() {
    let mut game = Game::new(Programme::Match(Format::Numbers), Opponent::Human, "tie");
    for _ in 0..5 {
        [Move::Large(1), Move::Pass, Move::Pass, Move::NextRound]
            .into_iter()
            .for_each(|next| game.play(next, None).unwrap());
    }
    assert_eq!((game.round_number(), game.round().kind()), (6, Kind::Numbers));
}

#[test]
fn any_spelling_lasts_a_whole_match() {
    let scores_later = |seed: u32| {
        let game = Game::new(Programme::Match(Format::Nine), Opponent::None, &seed.to_string());
        let mut game = game.with_spelling(Spelling::Any);
        for next in [Move::Vowels(4), Move::Pass, Move::NextRound, Move::Vowels(3)] {
            game.play(next, Some(&WORDS)).unwrap();
        }
        let mut words = ["odor", "liter", "saber", "armor"].into_iter();
        words.any(|word| game.play(Move::Word(word.into()), Some(&WORDS)).is_ok())
    };
    assert!((0..100).any(scores_later));
}
