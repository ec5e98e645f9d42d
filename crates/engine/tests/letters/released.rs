//! `released.txt` was printed from the first edition of the word list, and must never change.

use on_target_engine::countdown::{Game, LettersDeal, Move, Opponent, Programme};
use on_target_engine::letters::*;
use on_target_engine::worksheets::Difficulty;
use on_target_engine::{Colour, SeededRng, Strength, countdown, letters};

use crate::{WORDS, dealt, rack};

const LEVELS: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

/// The first few in full, then FNV-1a of them all.
fn assert_released(name: &str, all: impl IntoIterator<Item = String>) {
    let all: Vec<String> = all.into_iter().collect();
    let mix = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let sum = all.join(",").bytes().fold(0x811c_9dc5, mix);
    let line = format!("{name}\t{}\t{} in all, {sum:08x}", all[..3].join(","), all.len());
    assert!(include_str!("released.txt").lines().any(|it| it == line), "\nNOW {line}\n");
}

fn shown(conundrum: &Conundrum) -> String {
    let buzz = conundrum
        .computer_buzz(Strength::Medium, &mut SeededRng::new(conundrum.answer().text(), ""));
    format!(
        "{} {} {}",
        conundrum.scramble().letters(),
        conundrum.answer().text(),
        buzz.unwrap_or(0)
    )
}

#[test]
fn seeds_keep_their_conundrums() {
    let deal =
        |seed: u32| Conundrum::deal(&WORDS, None, &mut SeededRng::new(&seed.to_string(), ""));
    assert_released("conundrums", (0..400).map(|seed| shown(&deal(seed).unwrap())));
}

#[test]
fn links_keep_their_scrambles_and_answers() {
    let nines = WORDS.words().iter().filter(|word| word.length() == TILES);
    let nines = nines.filter(|word| word.first_edition().is_some_and(|it| it <= Familiarity::Rare));
    let given = |word: &Word| Conundrum::from_letters(&WORDS, word.text()).ok();
    assert_released("given", nines.step_by(9).filter_map(given).map(|it| shown(&it)));
}

#[test]
fn worksheets_keep_their_puzzles() {
    let sheets = || (0..10).flat_map(|seed: u32| LEVELS.map(|level| (level, seed.to_string())));
    let racks =
        sheets().flat_map(|(level, seed)| letters::worksheets::deal_racks(&WORDS, level, &seed));
    assert_released("sheets of racks", racks.map(|rack| rack.letters().to_owned()));
    let puzzles = sheets()
        .flat_map(|(level, seed)| letters::worksheets::deal_conundrums(&WORDS, level, &seed));
    assert_released("sheets of conundrums", puzzles.map(|it| shown(&it)));
}

#[test]
fn the_computer_keeps_its_words() {
    let mut rng = SeededRng::new("released", "");
    let play = |rack: Rack| WORDS.computer_word(&rack, Strength::Hard, &mut rng).unwrap();
    let words = dealt("released", 1000).into_iter().map(play);
    assert_released("computer", words.map(|word| word.text().to_owned()));
}

#[test]
fn a_word_keeps_its_mark() {
    let mut rng = SeededRng::new("released", "");
    let mark = |rack: Rack| {
        let word = WORDS.computer_word(&rack, Strength::Medium, &mut rng).unwrap();
        let mut game = Game::new(Programme::Letters(LettersDeal::Given(rack)), Opponent::None, "");
        game.play(Move::Word(word.text().into()), Some(&WORDS)).unwrap();
        let mark = countdown::marks::compute_mark(game.round(), Some(&WORDS)).unwrap();
        format!("{} {}", word.text(), mark.percent())
    };
    assert_released("marks", dealt("released", 3000).into_iter().map(mark));
}

#[test]
fn the_first_edition_is_whole() {
    let first = |word: &Word| Some(format!("{} {:?}", word.text(), word.first_edition()?));
    assert_released("words", WORDS.words().iter().filter_map(first));
}

#[test]
fn a_word_that_has_become_common_is_shown_but_not_needed() {
    let tiles = rack("ekatyawa");
    assert_eq!(WORDS.best_words(&tiles, 1)[0].text(), "takeaway");
    assert_eq!((WORDS.full_marks_length(&tiles), WORDS.longest_common(&tiles)), (5, 8));
}

#[test]
fn a_wrong_guess_stays_wrong_though_the_word_is_now_listed() {
    let guess = |opponent| {
        let mut game = Game::new(Programme::Conundrum(Some(rack("mansbrite"))), opponent, "");
        game.play(Move::DealConundrum, Some(&WORDS)).unwrap();
        game.play(Move::Word("brainstem".into()), Some(&WORDS)).unwrap();
        game.round().dropped_out(Colour::Blue).is_some()
    };
    assert!(guess(Opponent::Computer(Strength::Easy)));
    assert!(!guess(Opponent::None), "alone it was only refused, so now it can score");
}
