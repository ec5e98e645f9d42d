use on_target_engine::SeededRng;
use on_target_engine::letters::*;
use on_target_engine::worksheets::Difficulty;

use crate::{WORDS, dealt, rack, sorted};

fn vowels(rack: &Rack) -> usize {
    rack.letters().matches(['a', 'e', 'i', 'o', 'u']).count()
}

#[test]
fn racks_are_as_good_as_the_shows() {
    let racks = dealt("show", 5000);
    let letters: usize = racks.iter().map(|rack| WORDS.all_words(rack)[0].length()).sum();
    assert!((7.25..=7.45).contains(&(letters as f64 / 5000.0)), "{letters}");
    let has_triple = |rack: &&Rack| sorted(rack.letters()).windows(3).any(|run| run[0] == run[2]);
    assert!(racks.iter().filter(has_triple).count() <= 150);
    for (count, percent) in [(3, 36), (4, 58), (5, 6)] {
        let share = racks.iter().filter(|rack| vowels(rack) == count).count() / 50;
        assert!(share.abs_diff(percent) <= 2, "{count} vowels in {share}%");
    }
}

#[test]
fn a_seed_keeps_its_puzzles() {
    let rng = || SeededRng::new("5B", "letters");
    let first = Piles::new().deal(4, &mut rng()).unwrap();
    let (mut piles, mut picks, mut rolls) = (Piles::new(), Picks::new(), rng());
    while let Some(pile) = picks.computer_pick(&mut rolls) {
        piles.draw(&mut picks, pile, &mut rolls).unwrap();
    }
    let worksheet = WORDS.deal_rack(Difficulty::Easy, &mut rng()).unwrap();
    let conundrum = Conundrum::deal(&WORDS, None, &mut rng()).unwrap();
    let (shuffled, answer) = (first.shuffled(&mut rng()), conundrum.answer());
    let racks = [&first, &shuffled, &worksheet, conundrum.scramble()].map(Rack::letters);
    assert_eq!(
        [&racks.join(" "), picks.letters(), answer.text()].join(" "),
        "rdahmetuo atuedrhmo adiesnrlg vetdeceit paodlifsn detective"
    );
}

#[test]
fn a_vowel_count_out_of_range_is_refused_and_costs_no_tiles() {
    let mut piles = Piles::new();
    for count in [0, 2, 6, usize::MAX] {
        let refusal = piles.deal(count, &mut SeededRng::new("", ""));
        assert_eq!(refusal, Err(VowelsOutOfRange { fewest: 3, most: 5 }));
    }
    assert_eq!(piles, Piles::new());
}

#[test]
fn picks_stop_at_five_vowels_six_consonants_and_nine_tiles() {
    for (pile, other, most) in
        [(Pile::Vowel, Pile::Consonant, 5), (Pile::Consonant, Pile::Vowel, 6)]
    {
        let (mut piles, mut picks, mut rng) = (Piles::new(), Picks::new(), SeededRng::new("", ""));
        for _ in 0..most {
            assert_eq!(piles.draw(&mut picks, pile, &mut rng).map(Pile::of), Ok(pile));
        }
        assert!(!picks.allows(pile) && picks.rack().is_none());
        assert_eq!(
            piles.draw(&mut picks, pile, &mut rng),
            Err(PickRefused::TooMany { pile, most })
        );
        while let Some(next) = picks.computer_pick(&mut rng) {
            assert_eq!(next, other);
            piles.draw(&mut picks, next, &mut rng).unwrap();
        }
        assert_eq!(piles.draw(&mut picks, other, &mut rng), Err(PickRefused::RackFull));
        assert_eq!(picks.rack().unwrap().letters().len(), 9);
    }
}

#[test]
fn the_computer_only_makes_allowed_picks() {
    let (mut piles, mut rng) = (Piles::new(), SeededRng::new("picks", ""));
    for _ in 0..500 {
        let mut picks = Picks::new();
        while let Some(pile) = picks.computer_pick(&mut rng) {
            piles.draw(&mut picks, pile, &mut rng).unwrap();
        }
        assert!(VOWELS.contains(&vowels(&picks.rack().unwrap())));
    }
}

#[test]
fn a_match_deals_no_more_of_a_letter_than_the_piles_hold() {
    let held = [15, 2, 3, 6, 21, 2, 3, 2, 13, 1, 1, 5, 4, 8, 13, 4, 1, 9, 9, 9, 5, 1, 1, 1, 1, 1];
    for game in dealt("matches", 1000).chunks(10) {
        let tiles: String = game.iter().map(Rack::letters).collect();
        assert!(('a'..='z').zip(held).all(|(letter, most)| tiles.matches(letter).count() <= most));
    }
}

#[test]
fn piles_never_run_dry() {
    for count in VOWELS {
        let (mut piles, mut rng) = (Piles::new(), SeededRng::new("dry", ""));
        for _ in 0..300 {
            let rack = piles.deal(count, &mut rng).unwrap();
            assert_eq!((rack.letters().len(), vowels(&rack)), (9, count));
        }
    }
}

#[test]
fn a_rack_is_read_as_people_type_it() {
    for typed in ["RETINAS", " r e t i n a s ", "R,E,T, I;N-A/S.", "ｒétin\u{200b}as"] {
        assert_eq!(rack(typed).letters(), "retinas");
    }
    assert_eq!(Rack::new(" , "), Err(RackError::TooFew(0)));
    assert_eq!(Rack::new("ab"), Err(RackError::TooFew(2)));
    assert_eq!(Rack::new("abcdefghij"), Err(RackError::TooMany(10)));
    assert_eq!(Rack::new("abc3"), Err(RackError::NotALetter('3')));
    assert_eq!(Rack::new("数学abc"), Err(RackError::NotALetter('数')));
}

#[test]
fn a_shuffle_moves_the_tiles() {
    let mut rng = SeededRng::new("shuffle", "");
    for before in dealt("shuffle", 200) {
        let after = before.shuffled(&mut rng);
        assert_ne!(after, before);
        assert_eq!(crate::sorted(after.letters()), crate::sorted(before.letters()));
    }
    assert_eq!(rack("aaa").shuffled(&mut rng), rack("aaa"));
}

#[test]
fn easier_worksheet_racks_hold_more_common_words() {
    let mut rng = SeededRng::new("worksheet", "");
    let [easy, medium, hard] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|level| {
            let racks = (0..50).map(|_| WORDS.deal_rack(level, &mut rng).unwrap());
            let racks = racks.inspect(|rack| assert!(WORDS.longest_common(rack) >= 6));
            racks.flat_map(|rack| WORDS.all_words(&rack)).filter(Word::is_common).count()
        });
    assert!(easy > medium * 5 / 4 && medium > hard * 5 / 4, "{easy} {medium} {hard}");
}
