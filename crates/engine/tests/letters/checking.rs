use on_target_engine::SeededRng;
use on_target_engine::letters::*;

use crate::{WORDS, dealt, rack, spells};

#[test]
fn a_word_scores_its_length_and_nine_letters_double() {
    let score = |typed| WORDS.check(&rack("gyhdnoeur"), typed).unwrap().points();
    assert_eq!(["hen", "hound", "younger", "greyhound"].map(score), [3, 5, 7, 18]);
}

#[test]
fn a_word_is_read_as_people_type_it() {
    let forms = ["CAFE", " Café ", "cafe\u{301}", "ｃａｆｅ", "c a f e", "ca\u{200b}fe.", "“cafe”"];
    for typed in forms {
        assert_eq!(WORDS.check(&rack("facetious"), typed).unwrap().text(), "cafe", "{typed}");
    }
    assert_eq!(
        folded("ÀÇÈÏÑÖØÜÝÿ āčđěğĥıĵķłńőřšťůŵŷž Œß ×÷"),
        "aceinoouyy acdeghijklnorstuwyz oess ×÷"
    );
}

#[test]
fn a_refusal_names_its_cause() {
    for (typed, refusal) in [
        ("  ", Refusal::Blank),
        ("go", Refusal::TooShort { fewest: 3 }),
        ("hounds", Refusal::NotThere('s')),
        ("green", Refusal::UsedTooOften { letter: 'e', used: 2, tiles: 1 }),
        ("greens", Refusal::NotThere('s')),
        ("dern", Refusal::NotInList),
        ("you’d", Refusal::NotALetter('\'')),
        ("grey-hound", Refusal::NotALetter('-')),
        ("h3n", Refusal::NotALetter('3')),
        ("red gun", Refusal::NotOneWord),
        ("constitution", Refusal::TooLong { most: 9 }),
        (&"ab".repeat(50_000), Refusal::TooLong { most: 9 }),
    ] {
        assert_eq!(WORDS.check(&rack("gyhdnoeur"), typed), Err(refusal));
    }
}

#[test]
fn players_may_allow_only_what_the_tiles_spell() {
    let word = WORDS.allow(&rack("gyhdnoeur"), "Dern").unwrap();
    assert_eq!((word.text(), word.points(), word.familiarity()), ("dern", 4, Familiarity::Agreed));
    assert_eq!(WORDS.allow(&rack("gyhdnoeur"), "derns"), Err(Refusal::NotThere('s')));
}

#[test]
fn a_listed_word_is_accepted_exactly_when_the_tiles_spell_it() {
    for (index, rack) in dealt("check", 20).iter().enumerate() {
        for (place, word) in WORDS.words().iter().enumerate() {
            let fits = spells(rack.letters(), word.text());
            if fits || place % 200 == index {
                assert_eq!(WORDS.check(rack, word.text()).ok(), fits.then_some(*word));
            }
        }
    }
}

#[test]
fn any_text_is_judged_consistently() {
    let characters: Vec<char> = "aeinrstASS  ,.-'!*1$éßİ数😀\u{301}\u{200b}\n\0".chars().collect();
    let (tiles, mut rng) = (rack("retainsse"), SeededRng::new("any text", ""));
    for _ in 0..5000 {
        let text: String = (0..rng.below(12)).map(|_| rng.pick(&characters).unwrap()).collect();
        if let Ok(word) = WORDS.allow(&tiles, &text) {
            assert!(spells(tiles.letters(), word.text()) && !WORDS.hides(word.text()), "{text:?}");
        }
        if let Ok(entered) = Rack::new(&text) {
            assert_eq!(Rack::new(entered.letters()).as_ref(), Ok(&entered));
        }
        if let Ok(conundrum) = Conundrum::from_letters(&WORDS, &text) {
            assert_eq!(conundrum.answer().length(), 9);
        }
        assert_eq!(meaning(&text, &text), None);
    }
}
