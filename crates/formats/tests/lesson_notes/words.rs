//! The lesson about words.

use on_target_engine::countdown::{Move, Table};
use on_target_engine::letters::{Rack, TILES};
use on_target_formats::lesson::LessonName;
use on_target_session::Session;
use on_target_session::games::countdown::Countdown;
use on_target_test_support::device::DICTIONARY;

use crate::notes::Notes;

fn get_table(session: Session) -> Table {
    let mut game = session.game::<Countdown>().unwrap().position().clone();
    _ = game.play(Move::DealConundrum, Some(&DICTIONARY));
    game.round().table().clone()
}

fn get_rack(session: Session) -> Rack {
    let Table::Letters(rack) = get_table(session) else { panic!("no rack") };
    rack
}

fn get_answer(session: Session) -> String {
    let Table::Conundrum(conundrum) = get_table(session) else { panic!("no conundrum") };
    conundrum.answer().text().to_uppercase()
}

/// The words, once the game has accepted each from this rack.
fn check_words(rack: &Rack, words: &'static str) -> &'static str {
    words.split(' ').for_each(|word| assert!(DICTIONARY.check(rack, word).is_ok(), "{word}"));
    words
}

fn check_listed(word: &'static str) -> &'static str {
    assert!(DICTIONARY.find(&word.to_lowercase()).is_some(), "{word}");
    word
}

#[test]
fn word_building_lesson_facts_match_engine() {
    let mut notes = Notes::load(LessonName::WordBuilding);
    let [opening, changing] = [1, 3].map(|stage| get_rack(notes.start_stage(stage)));
    let [first, third, fourth] = [1, 3, 4].map(|round| get_rack(notes.start_round(round)));
    assert_facts!(notes, "stage-1": check_words(&opening, "READING TRADING TREADING"));
    assert_facts!(notes, "stage-3": check_words(&changing, "HOPE HOPING POSE POSING SHOEING"));
    assert_facts!(notes, "stage-5": get_answer(notes.start_stage(5)), check_listed("HAPPY"));
    assert_facts!(notes, "question-1": 1);
    assert_facts!(notes, "answer-1": check_words(&first, "EATING PANTING PAINTING"), DICTIONARY.longest_common(&first));
    assert_facts!(notes, "question-2": 3);
    assert_facts!(notes, "answer-2": check_words(&third, "CAREFUL RESTFUL TEARFUL"));
    assert_facts!(notes, "question-3": 4);
    assert_facts!(notes, "answer-3": check_words(&fourth, "UNLOCKED LOCK"));
    assert_facts!(notes, "question-4": 5);
    assert_facts!(notes, "answer-4": get_answer(notes.start_round(5)));
    assert_facts!(notes, "misconception-1": check_words(&changing, "HOPING"), check_words(&third, "CAREFUL"));
    assert_facts!(notes, "misconception-2": check_words(&changing, "SPRING RING"));
    assert_facts!(notes, "extension": TILES);
}
