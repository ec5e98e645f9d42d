use std::collections::BTreeSet;

use on_target_engine::letters::*;

use crate::{WORDS, dealt, fetch, rack, spells};

fn look_up(word: &str) -> Option<Meaning> {
    meaning(&fetch(&meaning_file(word)), word)
}

#[test]
fn everyday_school_words_are_common() {
    let words = "maths app cafe naive email online website laptop selfie emoji pixel pizza sushi \
        yoghurt mum nan grandad lorry pyjamas colour grey tyre metre litre organise organize \
        netball rounders homework playtime lunchbox numerator decimal hexagon rhombus trapezium \
        cuboid isosceles adverb digraph simile habitat herbivore kangaroo koala emu platypus \
        dinosaur unicorn ladybird fridge teddy oats the and because children mice went leant \
        intro admin bot onesie mown shorn misspelt dwarves wellbeing";
    for word in words.split(' ') {
        assert!(WORDS.find(word).is_some_and(|word| word.is_common()), "{word}");
    }
}

#[test]
fn names_abbreviations_and_american_spellings_are_not_listed() {
    for word in "a at kb csc dkl shh london monday english color center anemia fulfill".split(' ') {
        assert_eq!(WORDS.find(word), None, "{word}");
    }
}

#[test]
fn obscure_words_and_slang_score_but_are_rare() {
    for word in ["tisane", "adjoint", "arvo", "joyfuller"] {
        assert_eq!(WORDS.find(word).map(|it| it.familiarity()), Some(Familiarity::Rare), "{word}");
    }
}

#[test]
fn local_words_and_rarer_forms_score_but_full_marks_do_not_need_them() {
    let words = "foci roti dal dhal laksa panini gelato nanna rhombi polyhedra biro tikka quokka \
        bilby texta prata kampung mooncake chatbot";
    for word in words.split(' ') {
        assert_eq!(WORDS.find(word).map(|it| it.familiarity()), Some(Familiarity::Rare), "{word}");
    }
}

#[test]
fn a_meaning_is_the_everyday_sense_of_the_base_word() {
    for (word, base, clue) in [
        ("pebbles", "pebble", "stone"),
        ("mice", "mice", "mouse"),
        ("children", "children", "young"),
        ("stung", "stung", "wasp"),
        ("tying", "tie", "knot"),
        ("happiest", "happy", "cheerful"),
        ("hopped", "hop", "jump"),
        ("hoped", "hope", "want"),
        ("building", "building", "roof"),
        ("rooster", "rooster", "chicken"),
        ("tigers", "tiger", "stripes"),
        ("igloo", "igloo", "snow"),
        ("disabling", "disable", "working"),
        ("freak", "freak", "unusual"),
        ("vixens", "vixen", "fox"),
        ("bots", "bot", "program"),
        ("selfies", "selfie", "photo"),
    ] {
        let found = look_up(word).unwrap();
        assert!(found.base == base && found.definition.contains(clue), "{word}: {found:?}");
    }
    assert_eq!(look_up("glarn"), None);
}

#[test]
fn a_meaning_is_the_one_that_a_child_meets_first() {
    for (word, clue) in [
        ("whale", "sea"),
        ("turtle", "shell"),
        ("dolphin", "mammal"),
        ("planet", "star"),
        ("pirate", "ship"),
        ("lorry", "goods"),
        ("huffed", "breathe"),
        ("leaves", "plant"),
        ("singing", "voice"),
        ("skied", "snow"),
        ("dying", "living"),
        ("axes", "axis"),
    ] {
        let found = look_up(word).unwrap();
        assert!(found.definition.contains(clue), "{word}: {found:?}");
    }
}

#[test]
fn a_rare_word_has_no_meaning_that_is_cut_short_or_in_doubt() {
    assert!(look_up("dewdrop").unwrap().definition.contains("dew"));
    assert_eq!(look_up("gudgeon"), None, "it has several senses");
    let files: BTreeSet<String> = WORDS.words().iter().map(|it| meaning_file(it.text())).collect();
    for file in files {
        assert_eq!(fetch(&file).lines().find(|line| line.contains(['…', '('])), None);
    }
}

#[test]
fn nearly_every_common_word_has_a_meaning() {
    let sample: Vec<&Word> = WORDS.words().iter().filter(|it| it.is_common()).step_by(29).collect();
    let defined = sample.iter().filter_map(|word| look_up(word.text())).count();
    assert!(defined * 200 >= sample.len() * 199, "{defined} of {}", sample.len());
}

#[test]
fn ordinary_words_score() {
    let words = "prized pend bolognese carbonara jetpack backflip dojo fundraise neurone prizing \
        pranked intubated loch";
    for word in words.split(' ') {
        assert!(WORDS.check(&rack(word), word).is_ok(), "{word}");
    }
    for word in ["nanny", "learner", "takeaway", "sleepover"] {
        assert!(WORDS.find(word).unwrap().is_common() && look_up(word).is_some(), "{word}");
    }
}

#[test]
fn innocent_words_are_not_held_back() {
    for word in ["detractor", "meiosis", "antihero"] {
        assert!(WORDS.all_words(&rack(word)).iter().any(|it| it.text() == word), "{word}");
    }
}

#[test]
fn few_racks_lose_their_longest_word_for_being_quiet() {
    let quiet = WORDS.words().iter().filter(|word| word.familiarity() == Familiarity::Quiet);
    let quiet: Vec<&Word> = quiet.collect();
    let loses = |rack: &&Rack| {
        let longest = WORDS.all_words(rack).first().map_or(0, Word::length);
        quiet.iter().any(|word| word.length() > longest && spells(rack.letters(), word.text()))
    };
    let lost = dealt("quiet", 3000).iter().filter(loses).count();
    assert!(lost <= 10, "{lost}");
}

#[test]
fn an_american_spelling_is_refused_with_ours_unless_any_is_allowed() {
    for (american, ours) in [
        ("color", "colour"),
        ("centered", "centred"),
        ("gray", "grey"),
        ("anemia", "anaemia"),
        ("analyze", "analyse"),
        ("traveled", "travelled"),
        ("neighbors", "neighbours"),
        ("airplane", "aeroplane"),
    ] {
        let tiles = rack(american);
        let refusal = WORDS.check(&tiles, american);
        assert!(matches!(refusal, Err(Refusal::American(it)) if it.text() == ours), "{american}");
        assert_eq!(WORDS.check_spelt(&tiles, american, Spelling::Any).unwrap().text(), american);
        assert!(WORDS.all_words(&tiles).iter().all(|word| word.text() != american));
    }
    assert_eq!(WORDS.check_spelt(&rack("color"), "corol", Spelling::Any), Err(Refusal::NotInList));
    assert_eq!(WORDS.british("cere"), None, "it only looks like one");
}
