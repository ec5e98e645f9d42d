use std::collections::{HashMap, HashSet};

use on_target_engine::letters::*;
use on_target_engine::worksheets::Difficulty;
use on_target_engine::{SeededRng, Strength};

use crate::{WORDS, sorted};

fn deal(difficulty: Option<Difficulty>, count: usize) -> Vec<Conundrum> {
    let mut rng = SeededRng::new("conundrums", "");
    (0..count).map(|_| Conundrum::deal(&WORDS, difficulty, &mut rng).unwrap()).collect()
}

#[test]
fn a_conundrum_is_a_common_singular_word_with_no_other_anagram() {
    let mut anagrams: HashMap<Vec<u8>, u32> = HashMap::new();
    for word in WORDS.words().iter().filter(|word| word.length() == 9) {
        *anagrams.entry(sorted(word.text())).or_default() += 1;
    }
    let conundrums = deal(None, 1000);
    for conundrum in &conundrums {
        let (answer, scramble) = (conundrum.answer(), conundrum.scramble().letters());
        let text = answer.text();
        assert!(answer.is_common() && anagrams[&sorted(scramble)] == 1, "{text}");
        assert!(!text.ends_with('s') || text.ends_with("ss") || text.ends_with("ous"), "{text}");
        assert!(scramble != text && !reads_rudely(scramble) && !reads_rudely(text), "{text}");
        assert_eq!(conundrum.check(&WORDS, text), Ok(answer));
        assert_eq!(Conundrum::from_letters(&WORDS, scramble).as_ref(), Ok(conundrum));
    }
    let answers: HashSet<_> = conundrums.iter().map(|it| it.answer().text().to_owned()).collect();
    assert!(answers.len() > 600, "{}", answers.len());
}

#[test]
fn most_scrambles_read_as_two_words() {
    let is_two_words = |conundrum: &&Conundrum| {
        let row = conundrum.scramble().letters();
        (3..=6).any(|cut| WORDS.find(&row[..cut]).and(WORDS.find(&row[cut..])).is_some())
    };
    let count = deal(None, 500).iter().filter(is_two_words).count();
    assert!(count > 350, "{count}");
}

#[test]
fn difficulty_sets_the_word_and_the_scramble() {
    let easy = deal(Some(Difficulty::Easy), 200);
    let keeps_ending = |it: &&Conundrum| it.scramble().letters()[6..] == it.answer().text()[6..];
    assert_eq!(easy.iter().filter(keeps_ending).count(), 200);
    let all_are = |conundrums: &[Conundrum], familiarity| {
        conundrums.iter().all(|it| it.answer().familiarity() == familiarity)
    };
    assert!(all_are(&easy, Familiarity::Everyday));
    assert!(all_are(&deal(Some(Difficulty::Medium), 50), Familiarity::Everyday));
    assert!(all_are(&deal(Some(Difficulty::Hard), 50), Familiarity::Common));
}

#[test]
fn given_letters_keep_their_order_and_accept_any_anagram() {
    let conundrum = Conundrum::from_letters(&WORDS, "NOTICE DUA").unwrap();
    assert_eq!(conundrum.scramble().letters(), "noticedua");
    for answer in ["education", "Cautioned", "auctioned"] {
        assert!(conundrum.check(&WORDS, answer).is_ok());
    }
    assert_eq!(conundrum.check(&WORDS, "caution"), Err(Refusal::TooShort { fewest: 9 }));
    assert_eq!(conundrum.check(&WORDS, "noticedua"), Err(Refusal::NotInList));
    assert_eq!(conundrum.hints()[..2], [Hint::Starts("e".into()), Hint::Starts("edu".into())]);
}

#[test]
fn a_given_answer_is_scrambled() {
    for word in WORDS.words().iter().filter(|word| word.length() == 9 && word.is_common()) {
        let conundrum = Conundrum::from_letters(&WORDS, word.text()).unwrap();
        let scramble = conundrum.scramble().letters();
        assert!(WORDS.find(scramble).is_none() && !reads_rudely(scramble), "{scramble}");
        assert_eq!(conundrum.answer(), *word);
    }
}

#[test]
fn letters_that_are_no_conundrum_are_refused() {
    let refusal = |typed| Conundrum::from_letters(&WORDS, typed).unwrap_err();
    assert_eq!(refusal("qqqqqqqqq"), ConundrumError::NoWord);
    assert_eq!(refusal("triangle"), ConundrumError::NotNine(8));
    assert_eq!(refusal("rectangles"), ConundrumError::NotNine(10));
    assert_eq!(refusal("triangle5"), ConundrumError::NotALetter('5'));
}

#[test]
fn a_stronger_computer_buzzes_sooner_and_more_often() {
    let (conundrums, mut rng) = (deal(None, 300), SeededRng::new("buzz", ""));
    let [easy, medium, hard] = [Strength::Easy, Strength::Medium, Strength::Hard].map(|strength| {
        let buzzes = conundrums.iter().filter_map(|it| it.computer_buzz(strength, &mut rng));
        let seconds: Vec<u32> = buzzes.collect();
        assert!(seconds.iter().all(|second| (3..30).contains(second)));
        (seconds.len(), seconds.iter().sum::<u32>() / seconds.len() as u32)
    });
    assert!(easy.0 < medium.0 && medium.0 < hard.0 && hard.0 < 300);
    assert!(easy.1 > medium.1 && medium.1 > hard.1);
}
