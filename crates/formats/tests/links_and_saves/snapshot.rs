//! Comparing frozen samples with descriptions. The session crate uses this file too.
//!
//! Each sample is a line, and the indented line under it is its expected description.

use std::fmt::Debug;

use on_target_engine::guess::Range;
use on_target_engine::race;

pub fn assert_frozen(file: &str, describe: impl Fn(&str) -> String) {
    let lines: Vec<&str> =
        file.lines().filter(|line| !line.is_empty() && !line.starts_with("//")).collect();
    assert!(!lines.is_empty());
    for pair in lines.chunks(2) {
        assert_eq!(describe(pair[0]), pair[1].trim_start(), "{}", pair[0]);
    }
}

pub fn describe_rules(rules: &race::Rules) -> Vec<String> {
    vec![
        format!("{} from {} to {}", describe_value(rules.direction), rules.start, rules.target),
        format!("blue holds {}", format_list(rules.hands.blue.iter())),
        format!("red holds {}", format_list(rules.hands.red.iter())),
        format!("last {}", describe_value(rules.last)),
        if rules.repeat { "repeats" } else { "no repeats" }.into(),
        describe_option("copies", rules.copies),
    ]
}

pub fn format_list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "none".into() } else { items.join(",") }
}

pub fn describe_value(value: impl Debug) -> String {
    format!("{value:?}").to_lowercase().replace('(', " ").replace(')', "")
}

pub fn describe_option(name: &str, value: Option<impl ToString>) -> String {
    value.map_or(format!("no {name}"), |value| format!("{name} {}", value.to_string()))
}

pub fn describe_range(range: Range) -> String {
    format!("{} to {}", range.from(), range.to())
}
