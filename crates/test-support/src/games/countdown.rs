use on_target_engine::countdown::{Kind, Move, Phase, Table};
use on_target_engine::letters::Pile;
use on_target_engine::numbers::{self, Operations};
use on_target_engine::{Colour, SeededRng};
use on_target_session::games::countdown::Countdown;
use on_target_session::{Game, GameView, Input};

use crate::device::DICTIONARY;
use crate::simulation::{Simulation, Strategies};

pub const NUMBERS: &str = "numbers?tiles=100,25,6,7,3,9&target=632";
/// It solves [`NUMBERS`].
pub const METHOD: &str = "100*6+25+7";
/// Its answer is "countless".
pub const CONUNDRUM: &str = "conundrum?letters=lesscount";

impl Strategies for Countdown {
    fn choose_next_input(view: GameView<Self>) -> Input {
        Input::from(match (view.round().phase(), view.round().kind()) {
            (Phase::Picking(_), Kind::Numbers) => Move::Large(1),
            (Phase::Picking(_), _) => match view.round().table() {
                Table::Picks(picks) if !picks.letters().is_empty() => {
                    Move::Pick(picks.computer_pick(&mut SeededRng::new("", "")).unwrap())
                }
                _ => Move::Vowels(4),
            },
            (Phase::Over, _) => Move::NextRound,
            _ if view.may_pass() => Move::Pass,
            _ => Move::Reveal,
        })
    }

    fn choose_best_move(&self, _: &mut SeededRng) -> Move {
        match (self.round().table(), self.round().kind()) {
            _ if self.round().phase() == Phase::Over => Move::NextRound,
            (Table::Empty, Kind::Numbers) => Move::Large(1),
            (Table::Empty, _) => Move::DealConundrum,
            (Table::Picks(_), _) => Move::Vowels(4),
            (Table::Numbers(working), _) if working.puzzle().signs().is_some() => {
                Move::Method(working.puzzle().model_answer().to_string())
            }
            (Table::Numbers(working), _) => Move::Method(working.puzzle().nearest().to_string()),
            (Table::Conundrum(conundrum), _) => Move::Word(conundrum.answer().text().into()),
            (Table::Letters(rack), _) => {
                let words = DICTIONARY.all_words(rack).into_iter().filter(|word| word.is_common());
                let longest = words.max_by_key(|word| word.length());
                longest.map_or(Move::Pass, |word| Move::Word(word.text().into()))
            }
        }
    }

    fn play_random_move(simulation: &mut Simulation<Self>, rng: &mut SeededRng) {
        let computer_move = simulation.game.position().computer_move(Some(&DICTIONARY), None);
        let computer_move = computer_move.filter(|_| rng.chance(30));
        let game_move = computer_move.unwrap_or_else(|| choose_random_move(&simulation.game, rng));
        _ = simulation.play_move(game_move);
    }
}

fn choose_random_move(game: &Countdown, rng: &mut SeededRng) -> Move {
    let (text, value) = match game.round().table() {
        Table::Letters(rack) => (rack.letters().to_uppercase(), rng.between(2, 9).into()),
        Table::Conundrum(conundrum) => (conundrum.scramble().letters().into(), 9),
        Table::Numbers(working) => {
            let method = working.closest();
            (format!("{method} = {}", method.value()).replace('×', "x"), method.value())
        }
        Table::Empty | Table::Picks(_) => (String::new(), 0),
    };
    match rng.below(24) {
        0 => Move::Large(rng.below(6)),
        1..=3 => Move::Pick(*rng.pick(&[Pile::Vowel, Pile::Consonant]).unwrap()),
        4 => Move::Vowels(rng.between(2, 6) as usize),
        5 | 6 => Move::Undo,
        7 => Move::Method(text),
        8 => Move::Word(text),
        9 => Move::Appeal(text),
        10 => Move::Allow(rng.chance(50)),
        11 => Move::Declare(value + u64::from(rng.below(2))),
        12 => Move::Buzz(*rng.pick(&Colour::BOTH).unwrap()),
        13 => Move::TimeUp,
        14 => rng.pick(&[Move::Pass, Move::Reveal]).unwrap().clone(),
        15 | 16 => game.choose_best_move(rng),
        _ => Move::Step(numbers::Move {
            first: rng.below(7) as usize,
            operation: *rng.pick(Operations::All.list()).unwrap(),
            second: rng.below(7) as usize,
        }),
    }
}
