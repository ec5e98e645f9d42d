//! Every number, sign and word in capitals in `lessons.ftl`, against what the engine says.
//!
//! A check lists a message's facts in the order in which the message gives them. A message that
//! has facts and no check fails, so none can be added unchecked.

/// The message `key` gives these facts and no others.
macro_rules! assert_facts {
    ($notes:ident, $key:literal: $($fact:expr),+) => {
        $notes.assert_facts($key, &[$(format!("{:?}", $fact)),+].join(" "))
    };
}

mod guessing;
mod notes;
mod numbers;
mod races;
mod words;

use on_target_formats::games::LESSONS;

use crate::notes::{CURRICULA, extract_facts, get_key_prefix, load_messages};

#[test]
fn messages_outside_lesson_notes_contain_no_facts() {
    for (key, text) in load_messages() {
        let is_note = LESSONS.iter().any(|lesson| key.starts_with(get_key_prefix(lesson.name)));
        assert!(is_note || extract_facts(&text).is_empty(), "{key}");
    }
}

#[test]
fn curriculum_link_matches_documented_statement() {
    let mut links = 0;
    for (key, text) in load_messages().into_iter().filter(|(key, _)| !key.starts_with("lesson")) {
        let Some((_, curriculum)) = CURRICULA.iter().find(|(end, _)| key.ends_with(end)) else {
            continue;
        };
        let (code, paraphrase) = text.split_once(": ").expect(key);
        let row = format!("| {curriculum} | {code} |");
        let rows = include_str!("../../../../docs/lessons.md").lines();
        let mut statements = rows.filter_map(|line| line.strip_prefix(&row)).map(extract_facts);
        let claimed = extract_facts(paraphrase);
        assert!(statements.any(|quoted| claimed.iter().all(|fact| quoted.contains(fact))), "{key}");
        links += 1;
    }
    assert!(links >= LESSONS.len());
}

#[test]
fn lesson_word_count_is_within_budget() {
    for lesson in &LESSONS {
        let own = load_messages()
            .into_iter()
            .filter(|(key, _)| key.starts_with(get_key_prefix(lesson.name)));
        let words: usize = own.map(|(_, text)| text.split_whitespace().count()).sum();
        assert!((400..=550).contains(&words), "{}: {words}", lesson.id());
    }
}
