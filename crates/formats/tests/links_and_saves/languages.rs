use on_target_formats::link::{Language, MAX_LINK_LENGTH};

use crate::{format_activity_link, parse_route};

#[test]
fn languages_match_locale_directories() {
    let directories = std::fs::read_dir("../../locales").unwrap();
    let mut directories: Vec<_> =
        directories.map(|directory| directory.unwrap().file_name()).collect();
    let mut codes = Language::ALL.map(|language| language.code);
    directories.sort();
    codes.sort();
    assert_eq!(directories, codes);
}

#[test]
fn language_setting_parses_without_changing_route() {
    for (plain, setting, code) in [
        ("?", "lang=ta", "ta"),
        ("race?target=30", "&amp;LANG=Fr-CA.", "fr"),
        ("results?", "lang=zh_cn", "zh"),
        ("activity?round=race?challenge=2", "&lang=es", "es"),
        ("numbers?seed=a", "%26lang=en_us", "en"),
    ] {
        let link = format!("{plain}{setting}");
        assert_eq!(Language::from_link(&link).map(|language| language.code), Some(code), "{link}");
        assert_eq!(parse_route(&link), parse_route(plain));
    }
    for link in ["race?lang=de&target=30", "race?lang=fr&target=30&lang=es"] {
        assert!(Language::is_invalid_in_link(link));
        assert_eq!(
            parse_route(link),
            parse_route("race?target=30"),
            "it opened before there were languages"
        );
    }
}

#[test]
fn language_setting_is_first_and_replaces_existing_one() {
    let tamil = Language::from_tag("ta");
    assert_eq!(Language::set_in_route(tamil, "activity?packed=1AB"), "activity?lang=ta&packed=1AB");
    assert_eq!(Language::set_in_route(tamil, "race?seed=lang&Lang=fr"), "race?lang=ta&seed=lang");
    assert_eq!(Language::set_in_route(None, "race?lang=fr"), "race");

    let longest = format!("{:x<MAX_LINK_LENGTH$}", format_activity_link("", ["race"]) + "&other=");
    assert_eq!(parse_route(&Language::set_in_route(tamil, &longest)), parse_route(&longest));
}
