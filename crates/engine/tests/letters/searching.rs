use std::cmp::Reverse;

use on_target_engine::letters::*;
use on_target_engine::{SeededRng, Strength};

use crate::{WORDS, dealt, fetch, rack, spells};

fn texts(words: &[Word]) -> Vec<&str> {
    words.iter().map(Word::text).collect()
}

#[test]
fn the_search_agrees_with_trying_every_word() {
    let odd = ["eeeeeeeee", "eeeeeeeel", "sssssssse", "zzz", "tea", "bananas", "qjxzvwkyf"];
    for rack in dealt("search", 150).into_iter().chain(odd.map(rack)) {
        let mut expected = WORDS.words().to_vec();
        expected.retain(|word| spells(rack.letters(), word.text()));
        expected.retain(|word| word.familiarity() != Familiarity::Quiet);
        expected.sort_by_key(|word| (Reverse(word.length()), word.familiarity()));
        assert_eq!(WORDS.all_words(&rack), expected, "{rack:?}");
        let common = expected.iter().filter(|word| word.is_common()).map(Word::length);
        assert_eq!(WORDS.longest_common(&rack), common.max().unwrap_or(0));
    }
}

#[test]
fn best_words_lead_with_a_common_word_and_include_a_longest() {
    for rack in dealt("best", 500) {
        let all = WORDS.all_words(&rack);
        for most in [2, 3, 6] {
            let best = WORDS.best_words(&rack, most);
            assert!(best[0].is_common() && best[0].length() == WORDS.longest_common(&rack));
            assert!(best.is_sorted_by_key(|word| !word.is_common()));
            assert!(best.len() <= most && best.contains(&all[0]), "{:?}", texts(&best));
        }
    }
    assert_eq!(texts(&WORDS.best_words(&rack("gyhdnoeur"), 1)), ["greyhound"]);
    assert!(WORDS.best_words(&rack("gyhdnoeur"), 0).is_empty());
    assert!(WORDS.best_words(&rack("zzz"), 5).is_empty());
}

#[test]
fn hints_lead_to_the_longest_common_word_without_spelling_it() {
    let last = Hint::StartsAndEnds { start: "gre".into(), missing: 4, end: "nd".into() };
    let expected = [Hint::Length(9), Hint::Starts("g".into()), Hint::Starts("gre".into()), last];
    assert_eq!(WORDS.hints(&rack("gyhdnoeur")), expected);
    assert_eq!(WORDS.hints(&rack("yks")), [Hint::Length(3), Hint::Starts("s".into())]);
    assert_eq!(WORDS.hints(&rack("zzz")), []);
    for rack in dealt("hints", 300) {
        let word = WORDS.best_words(&rack, 1)[0];
        for hint in WORDS.hints(&rack) {
            match hint {
                Hint::Length(length) => assert_eq!(length, WORDS.longest_common(&rack)),
                Hint::Starts(start) => assert!(word.text().starts_with(&start)),
                Hint::StartsAndEnds { start, missing, end } => {
                    assert!(word.text().starts_with(&start) && word.text().ends_with(&end));
                    assert!(missing >= 2 && start.len() + missing + end.len() == word.length());
                }
            }
        }
    }
}

#[test]
fn a_stronger_computer_finds_longer_and_rarer_words() {
    let (racks, mut rng) = (dealt("computer", 500), SeededRng::new("computer", ""));
    let [easy, medium, hard] = [Strength::Easy, Strength::Medium, Strength::Hard].map(|strength| {
        let words = racks.iter().map(|rack| {
            let word = WORDS.computer_word(rack, strength, &mut rng).unwrap();
            assert_eq!(WORDS.check(rack, word.text()), Ok(word));
            word
        });
        let words: Vec<Word> = words.collect();
        assert_eq!(words.iter().all(Word::is_common), strength != Strength::Hard);
        words.iter().map(Word::length).sum::<usize>() as f64 / 500.0
    });
    assert!(easy < 4.0 && (4.8..5.8).contains(&medium) && hard > 6.4, "{easy} {medium} {hard}");
    assert_eq!(WORDS.computer_word(&rack("zzz"), Strength::Hard, &mut rng), None);
}

#[test]
fn a_damaged_word_list_is_an_error() {
    let small = Dictionary::read("words 3\r\n0cat*0s+\r\n3ow\r\n").unwrap();
    assert_eq!(texts(small.words()), ["cat", "cats", "cow"]);
    let whole = fetch(WORDS_FILE);
    let cut_short = [&whole[..whole.len() / 2], &whole[..whole.len() - 1]];
    let altered = [
        "",
        "<!doctype html>",
        "words 2\n0cat\n",
        "words 1\n4cat\n",
        "words 2\n0cow3cat\n",
        "words 2\n0cat1t\n",
        "words 1\n0at\n",
        "words 1\n0abcdefghij\n",
        "words 1\n0cat*!\n",
        "words 1\n0café\n",
    ];
    for text in altered.into_iter().chain(cut_short) {
        assert_eq!(Dictionary::read(text).err(), Some(DamagedWords));
    }
}
