//! Links as they are modified by editors, word processors and platforms.

use crate::{laws, parse_route};

const LINKS: [&str; 8] = [
    "#/race?cards=1-4&blue-cards=1,3&target=23&red=perfect",
    "#/race?challenge=thirty-one&first=red",
    "#/guess?from=-50&to=50&seed=class%205-b",
    "#/numbers?junior=50&operations=add-subtract&clock=45",
    "#/numbers?tiles=25,50,75,100,3,6&target=952",
    "#/letters?hints=off&letters=gnailterx",
    "#/solver?tiles=1,2,3&target=7",
    "#/activity?title=5&round=race%3Fcards%3D1-4%26target%3D9&round=guess%3Fto%3D10%26seed%3Da-b",
];

fn assert_survives(mangle: impl Fn(&str) -> String) {
    for link in LINKS {
        let mangled = mangle(link);
        assert_eq!(parse_route(&mangled), parse_route(link), "{mangled}");
        assert!(laws::check_link(&mangled));
    }
}

fn assert_survives_swaps(sign: &str, swaps: &[&str]) {
    for swap in swaps {
        assert_survives(|link| link.replace(sign, swap));
    }
}

fn assert_same(clean: &str, typed: &[&str]) {
    for typed in typed {
        assert_eq!(parse_route(typed), parse_route(clean), "{typed}");
    }
}

fn encode_percent(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
}

#[test]
fn escaped_ampersands_are_normalized() {
    let html = ["&amp;", "&AMP;", "&amp;amp;", "&amp;amp;amp;", "&#38;", "&#038;", "&#x26;"];
    assert_survives_swaps("&", &html);
    assert_survives_swaps("&", &["&amp;#38;", "&amp%3B", "%26", "%26amp%3B", "%26amp;", "&&"]);
}

#[test]
fn html_entities_are_decoded() {
    assert_survives_swaps("=", &["&#61;", "&#x3D;"]);
    assert_survives_swaps(",", &["&#44;"]);
    assert_survives_swaps("/", &["&#x2F;"]);
}

#[test]
fn typographic_dashes_are_normalized() {
    assert_survives_swaps("-", &["‐", "‑", "‒", "–", "—", "−", "－", "%E2%80%93", "%2D"]);
    assert_survives_swaps("-", &["&ndash;", "&mdash;", "&minus;", "&#8211;", "&amp;ndash;"]);
    assert_survives_swaps("-", &["&hyphen;", "&#x2013;", "&#8209;", "&#45;"]);
    assert_same(
        "race?blue-cards=1-4&challenge=nim-7",
        &["race?blue – cards=1 – 4&challenge=nim – 7", "race?blue--cards=1--4&challenge=nim--7"],
    );
}

#[test]
fn spaces_and_invisible_characters_are_ignored() {
    for space in [" ", "%20", "+", "\u{a0}", "%C2%A0", "&nbsp;", "\t", "%0D%0A", "\u{200b}"] {
        assert_survives(|link| format!("{space}{link}{space}"));
        for sign in ["/", "?", "&", "="] {
            // A title is the teacher's own text, invisible characters and all.
            if space != "\u{200b}" || !"&=".contains(sign) {
                assert_survives_swaps(sign, &[&format!("{space}{sign}{space}")]);
            }
        }
    }
}

#[test]
fn extra_slashes_and_punctuation_are_ignored() {
    assert_survives_swaps("#/", &["", "/", "#", "#//", "#!/", "##/", "#/#/"]);
    assert_survives_swaps("?", &["/?", "//?", "?/", "??", "?&", "&"]);
    for ending in ["/", "//", ".", ",", ";", ")", ").", ">", "]", "\"", "”", "%22", "&quot;", "&"]
    {
        assert_survives(|link| format!("{link}{ending}"));
        assert_same("race", &[&format!("#/race{ending}")]);
    }
}

#[test]
fn letter_case_and_width_are_ignored() {
    assert_survives(str::to_uppercase);
    assert_survives(str::to_lowercase);
    assert_same("race?target=23&red=easy", &["Ｒａｃｅ?Ｔａｒｇｅｔ=２３&red=Ｅａｓｙ"]);
}

#[test]
fn platform_parameters_are_ignored() {
    for added in ["&utm_source=lms&utm_medium=a%26b", "&fbclid=IwAR-x_1", "&embed", "&_from=R40"] {
        assert_survives(|link| format!("{link}{added}"));
        assert_survives(|link| link.replacen('?', &format!("?{}&", &added[1..]), 1));
        assert_same("race", &[&format!("race{added}")]);
    }
    assert_survives(|link| format!("{link}?authuser=0&usp=sharing"));
    assert_same("race?cards=1-4&target=9", &["race?cards=1-4?target=9"]);
    assert_same("teach?title=Who%3F", &["teach?title=Who?", "teach?title=Who%3F?usp=sharing"]);
    assert_same("race?target=9", &["race?level=99&vowels=x&target=9&target=9"]);
}

#[test]
fn repeated_percent_encoding_is_decoded() {
    assert_survives(encode_percent);
    assert_survives(|link| encode_percent(&encode_percent(link)));
    assert_survives(|link| encode_percent(&link.replace('&', "&amp;")));
    assert_survives(|link| link.replace('%', "%25").replace(',', "%252C"));
    assert_survives(|link| link.replace('?', "%3F"));
    assert_survives(|link| {
        let (path, query) = link.split_once('?').unwrap();
        format!("{path}?{}", encode_percent(query))
    });
}

#[test]
fn unescaped_rounds_parse_like_escaped_rounds() {
    assert_same(
        LINKS[7],
        &[
            "activity?title=5&round=race?cards=1-4&target=9&round=guess?to=10&seed=a-b",
            "activity?round=race?cards=1-4&amp;target=9&amp;title=5&round=guess?to=10&seed=a-b",
            "activity?title=5&round=race%3Fcards=1-4%26target=9&round=guess%3Fto=10%26seed=a-b",
            "activity?title=5&round=#/race?cards=1-4&target=9&round=/guess/?to=10&seed=a-b&utm=1",
            "activity?title=5&round=https://example.org/games/#/race?cards=1-4&target=9\
             &round=guess%3Fto%3D10%26seed%3Da-b&from=newsletter",
        ],
    );
}

#[test]
fn round_without_question_mark_retains_settings() {
    assert_same(
        "activity?title=5&round=conundrum%3Fclock%3D30%26hints%3Doff&round=race%3Ftarget%3D23",
        &[
            "activity?title=5&round=conundrum&clock=30&hints=off&round=race&target=23",
            "activity?round=%23%2FConundrum&amp;clock=30&hints=off&title=5&clock=9&round=race&target=23.",
            "activity?title=5&round=&clock=9&round=conundrum&clock=30&hints=off&round=race%3F&target=23",
        ],
    );
}

#[test]
fn platform_parameters_after_round_are_ignored() {
    let address = "&back=https%3A%2F%2Fexample.org%2F%3Fto%3Dhome%26from%3Dcourse%23top";
    for link in ["activity?round=guess", "activity?round=guess?hints=off"] {
        for added in ["&utm_source=lms&embed", "?authuser=0&usp=sharing", "&a=b?c=d", address] {
            assert_same(link, &[&format!("{link}{added}")]);
        }
    }
}

#[test]
fn informal_value_formats_parse() {
    let cards = ["1 to 4", "1..4", "1, 2, 3, 4", "1 2 3 4", "4;3;2;1", "1-2,3-4,", "“1-4”"];
    for cards in cards {
        assert_same("race?cards=1-4", &[&format!("race?cards={cards}")]);
    }
    for tiles in ["25, 50, 3", "25 50 3", "25+50+3", "25;50;3", "25/50/3", "２５，５０，３"]
    {
        assert_same("numbers?tiles=25,50,3", &[&format!("numbers?tiles={tiles}")]);
    }
    for to in ["1,000,000", "1 000 000", "10,00,000", "1'000'000", "%2B1000000"] {
        assert_same("guess?to=1000000", &[&format!("guess?to={to}")]);
    }
    for clock in ["45s", "45 sec", "45 secs", "45 Seconds", "045"] {
        assert_same("race?clock=45", &[&format!("race?clock={clock}")]);
    }
    assert_same("letters?letters=cafe", &["letters?letters=C,A,F,É", "letters?letters=c a-f.e"]);
    assert_same("race?challenge=got-it", &["race?challenge=Got It", "race?challenge=got_it"]);
}
