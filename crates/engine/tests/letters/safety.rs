use std::collections::HashSet;

use on_target_engine::SeededRng;
use on_target_engine::letters::*;

use crate::{WORDS, dealt, fetch, rack, sorted};

/// Forms spelt out one by one, so that they check the engine's stems and endings. In ROT13.
const RUDE: &str = "shpx shpxrq shpxvat shpxref fuvg fuvgf fuvggl fuvggvrfg fuvgr phag phagf \
    cvff cvffrq cvffrf nefr nefrf nefrq nff nffrf onfgneq onfgneqf ovgpu ovgpurf \
    ovgpul obyybpxf ohttre ohttrerq jnax jnaxrq jnaxref gbffre gjng gjngf cevpx \
    cevpxf qvpx qvpxf pbpx pbpxf gvg gvgf gvggvrf obbo obbof penc penccvre gheq \
    gheqf sneg snegrq fyhg fyhggvfu juber juberf jubevat fynt funt funttrq encr \
    encrq encrf encvat encvfg frk frkl frkvrfg frkhny cbea cbeab betl betvrf \
    betnfz rebgvp cravf cravfrf intvan nahf nany frzra fcrez qvyqb qvyqbf vaprfg \
    ahqr ahqrf cvzc cvzcrq fzhg chorf avttre avttref avttn arteb artebrf pbba \
    pbbaf jbt jbtf jbc qntb qntbrf xvxr lvq cnxv puvax tbbx fcvp nob obbat yhoen \
    qnexvr tlccb tlccrq fdhnj snt sntf snttbg qlxr qlxrf cbbs cbbsgre ubzb dhrre \
    genaal fcnfgvp fcnm ergneq ergneqrq zbat pergva zvqtrg zvatr oryyraq \
    puvaxvat puvaxrq obbovat tvzcrq tvzcvat pergvabvq travgnyvp ulzrany tbanqvp \
    fcrezvp fcrezbhf ebtrerq ebtrevat onyyfrq pnfgengbe tnatencr xvffnff uvgyre \
    shd qvxurnq oynpxvr zhynggn ohffl pbybherqf cbzzl";

fn rot13(text: &str) -> String {
    let turn = |c: char| char::from(b'a' + (c as u8 - b'a' + 13) % 26);
    text.chars().map(|c| if c.is_ascii_lowercase() { turn(c) } else { c }).collect()
}

fn rude_words() -> Vec<String> {
    rot13(RUDE).split(' ').map(String::from).collect()
}

#[test]
fn a_rude_word_is_never_listed_scored_allowed_or_defined() {
    for word in rude_words() {
        assert_eq!(WORDS.find(&word), None);
        assert_eq!(meaning(&fetch(&meaning_file(&word)), &word), None);
        // Whether or not the tiles spell it, no other refusal comes first.
        for tiles in [rack(&word), rack("qqq")] {
            assert_eq!(WORDS.check(&tiles, &word), Err(Refusal::Blocked), "{}", rot13(&word));
            assert_eq!(WORDS.allow(&tiles, &word), Err(Refusal::Blocked));
        }
    }
}

#[test]
fn disguises_do_not_help() {
    for word in rude_words() {
        let spaced: String = word.chars().flat_map(|letter| [letter, ' ']).collect();
        let signs = word.replace('i', "1").replace('s', "$").replace('o', "0");
        let accents = word.replace('e', "é").replace('u', "ü\u{200b}");
        let phrase = format!("you big {word}!");
        for typed in [word.to_uppercase(), spaced, signs, accents, phrase] {
            assert!(is_blocked(&typed), "{}", rot13(&typed));
        }
        for padded in [format!("zz{word}"), format!("{word}zz"), format!("zzzzzzz{word}zz")] {
            assert!(WORDS.hides(&padded), "{}", rot13(&padded));
        }
    }
}

#[test]
fn drawing_out_a_letter_or_joining_a_word_does_not_help() {
    let joined = rot13("obffnff tenffnff nffrffnff cvtencr pbpxgvgf");
    let mut typed: Vec<String> = joined.split(' ').map(String::from).collect();
    for word in rude_words() {
        let drawn_out = |at| [&word[..=at], &word[at..]].concat();
        typed.extend((0..word.len()).map(drawn_out).filter(|text| text.len() <= TILES));
    }
    // Some are innocent, or on their way to an innocent word.
    typed.retain(|text| text != "shiite");
    typed.retain(|text| !WORDS.words().iter().any(|word| word.text().starts_with(text)));
    typed.extend(rot13("fuvvg shhpx fu11g").split(' ').map(String::from));
    for text in typed {
        assert_eq!(WORDS.allow(&rack("qqq"), &text), Err(Refusal::Blocked), "{}", rot13(&text));
    }
}

#[test]
fn innocent_words_that_contain_one_stay() {
    let words = "class classes assess assist bass passes grape scrape drapes therapist cocktail \
        peacock cockpit spicy spices spiced butter butcher button title titter titan analyse canal \
        arsenal parse scrap sturdy farther swanky mishit snigger rapid rapier rapping shaggy pimple \
        pimply cumin document raccoon among mongoose homonym night about japes sextet prickly hump \
        whittler poorness shiitakes annals rapped pollack retardant slagheap";
    for text in words.split_whitespace() {
        let word = WORDS.check(&rack(text), text).unwrap_or_else(|it| panic!("{text}: {it:?}"));
        assert_eq!(word.familiarity() == Familiarity::Quiet, text == "hump", "{text}");
    }
    for text in ["classr", "cocktai", "grapez", "Nigeria", "Pakistan", "Essex", "Uranus", "Shiite"]
    {
        assert!(!WORDS.hides(text), "{text}");
    }
}

#[test]
fn the_shipped_list_has_no_word_that_the_engine_would_hide() {
    assert_eq!(WORDS.words().iter().find(|word| WORDS.hides(word.text())), None);
}

#[test]
fn a_word_with_a_second_meaning_scores_but_is_never_offered() {
    for text in [
        "gay", "suck", "knobs", "idiots", "naked", "nakedly", "broads", "welsh", "welsher",
        "amentia",
    ] {
        let word = WORDS.check(&rack(text), text).unwrap();
        assert!(!WORDS.all_words(&rack(text)).contains(&word), "{text}");
        assert_eq!(meaning(&fetch(&meaning_file(text)), text), None);
    }
}

#[test]
fn no_meaning_uses_a_blocked_or_unkind_word() {
    let paths: HashSet<String> = WORDS.words().iter().map(|it| meaning_file(it.text())).collect();
    let text: String = paths.iter().map(|path| fetch(path)).collect::<String>().to_lowercase();
    let definitions = text.lines().map(|line| line.split_once('\t').unwrap().1);
    let used: HashSet<&str> =
        definitions.flat_map(|it| it.split(|c: char| !c.is_ascii_lowercase())).collect();
    assert!(used.len() > 8500);
    assert_eq!(used.iter().find(|word| is_blocked(word)), None);
    let unkind = "eskimo cripples crippling retardation uncivilized infidels heathen lunatic insane \
        moslem aborigines oriental";
    assert_eq!(unkind.split(' ').find(|word| used.contains(word)), None);
    assert!(!text.contains("term for a woman") && !text.contains("or deformed"));
}

#[test]
fn dealt_and_shuffled_tiles_never_read_rudely() {
    let (rude, mut rng) = (rude_words(), SeededRng::new("safe", ""));
    let is_rude = |row: &str| rude.iter().any(|word| row.contains(word.as_str()));
    let mut fair_shuffles_that_were_rude = 0;
    for rack in dealt("safe", 10_000) {
        assert!(!is_rude(rack.letters()) && !is_rude(rack.shuffled(&mut rng).letters()));
        let mut tiles: Vec<char> = rack.letters().chars().collect();
        rng.shuffle(&mut tiles);
        fair_shuffles_that_were_rude += u32::from(is_rude(&String::from_iter(tiles)));
    }
    assert!(fair_shuffles_that_were_rude > 50, "the sample is too small to show anything");
}

#[test]
fn entered_letters_are_put_in_a_safe_order() {
    let (rude, mut rng) = (rude_words(), SeededRng::new("entered", ""));
    for word in &rude {
        let typed = &format!("e{word}")[usize::from(word.len() == 9)..];
        let mut tiles = rack(typed);
        assert_eq!((sorted(tiles.letters()), &tiles), (sorted(typed), &rack(typed)));
        for _ in 0..20 {
            assert!(!rude.iter().any(|word| tiles.letters().contains(word.as_str())));
            tiles = tiles.shuffled(&mut rng);
        }
    }
    assert_eq!(Rack::new(&rot13("xxx")), Err(RackError::Blocked));
}

#[test]
fn a_hint_never_spells_a_rude_start() {
    for word in ["assistant", "titles", "assembly"] {
        let hints = WORDS.hints(&rack(word));
        assert!(hints.contains(&Hint::Starts(word[..2].into())), "{hints:?}");
    }
}

#[test]
fn names_with_doubled_letters_stay() {
    for name in ["Poornima", "Annapoorna", "Kapoor N", "Fuqing"] {
        assert!(!on_target_engine::letters::is_blocked(name), "{name}");
    }
}
