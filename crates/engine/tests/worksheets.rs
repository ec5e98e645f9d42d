use std::sync::LazyLock;

use on_target_engine::letters::Dictionary;
use on_target_engine::numbers::Technique;
use on_target_engine::worksheets::Difficulty::{Easy, Hard, Medium};
use on_target_engine::{letters, numbers, race};

static WORDS: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::read(include_str!("../../../public/words/words.txt")).unwrap());

const SEEDS: [&str; 4] = ["", "5b", "friday", "数学"];

fn assert_different<T: PartialEq>(items: &[T], count: usize) {
    assert_eq!(items.len(), count);
    assert!(items.iter().enumerate().all(|(place, item)| !items[..place].contains(item)));
}

#[test]
fn numbers_need_more_tiles_down_the_page_and_with_the_difficulty() {
    for (level, fewest) in [(Easy, 2), (Medium, 4), (Hard, 5)] {
        for seed in SEEDS {
            let sheet = numbers::worksheets::deal_puzzles(level, seed);
            assert_different(&sheet.iter().map(|p| p.target()).collect::<Vec<_>>(), 8);
            for (place, puzzle) in sheet.iter().enumerate() {
                let method = puzzle.nearest();
                assert_eq!(method.value(), puzzle.target());
                assert_eq!(method.steps().len() + 1, fewest + place / 4);
            }
        }
    }
}

#[test]
fn junior_answers_are_exact_and_within_their_range() {
    for (level, highest) in [(Easy, 20), (Medium, 50), (Hard, 100)] {
        for seed in SEEDS {
            let sheet = numbers::worksheets::deal_junior_puzzles(level, seed);
            assert_different(&sheet.iter().map(|p| p.target()).collect::<Vec<_>>(), 8);
            for puzzle in sheet {
                let answer = puzzle.friendliest().to_string();
                assert!(puzzle.target() <= highest);
                assert_eq!(puzzle.check(&answer).unwrap().value(), puzzle.target());
                assert!(level != Easy || !answer.contains(['×', '÷']));
            }
        }
    }
}

#[test]
fn word_sheets_are_full_and_repeat_nothing() {
    for level in [Easy, Medium, Hard] {
        for seed in SEEDS {
            let racks = letters::worksheets::deal_racks(&WORDS, level, seed);
            assert_different(&racks, 10);
            assert!(racks.iter().all(|rack| WORDS.difficulty(rack) == level));
            let conundrums = letters::worksheets::deal_conundrums(&WORDS, level, seed);
            assert_different(&conundrums.iter().map(|c| c.answer()).collect::<Vec<_>>(), 10);
        }
    }
}

#[test]
fn each_race_has_a_higher_card_than_the_last() {
    for (level, cards) in [(Easy, [2, 3, 4]), (Medium, [4, 5, 6]), (Hard, [6, 7, 8])] {
        let races = race::worksheets::deal_races(level, "5b");
        let highest: Vec<_> = races.iter().filter_map(|rules| rules.cards().highest()).collect();
        assert_eq!(highest, cards);
    }
}

#[test]
fn a_seed_keeps_its_sheet() {
    let targets: Vec<_> =
        numbers::worksheets::deal_puzzles(Medium, "5b").iter().map(|p| p.target()).collect();
    let races: Vec<_> =
        race::worksheets::deal_races(Medium, "5b").iter().map(|rules| rules.target).collect();
    let junior = numbers::worksheets::deal_junior_puzzles(Easy, "5b")[7].target();
    let rack = letters::worksheets::deal_racks(&WORDS, Medium, "5b")[9].letters().to_owned();
    let word =
        letters::worksheets::deal_conundrums(&WORDS, Medium, "5b")[9].answer().text().to_owned();
    assert_eq!(
        format!("{targets:?} {races:?} {junior} {rack} {word}"),
        "[548, 127, 483, 303, 924, 835, 128, 411] [24, 18, 19] 18 ndkaeicot allegedly"
    );
}

#[test]
fn a_techniques_sheet_and_a_sheet_of_brackets_are_full_of_their_own_kind() {
    for level in [Easy, Medium, Hard] {
        for technique in Technique::ALL {
            let sheet = numbers::worksheets::deal_technique_puzzles(technique, level, "5b");
            assert_different(&sheet.iter().map(|p| p.target()).collect::<Vec<_>>(), 8);
            assert!(sheet.iter().all(|puzzle| puzzle.model_answer().technique() == technique));
        }
        let rows = numbers::worksheets::deal_bracket_puzzles(level, "5b");
        assert_different(&rows, 8);
        assert!(rows.iter().all(|row| row.model_answer().to_string().contains('(')));
    }
}
