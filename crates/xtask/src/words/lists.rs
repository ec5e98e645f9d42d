//! The short lists that correct the sources. All are model-labelled.

use std::collections::BTreeSet;
use std::sync::LazyLock;

/// Those in `first/` made the first edition, and must not change. Corrections go in `later/`.
pub struct Lists {
    /// Everyday school words that SCOWL lacks or calls rare. Each form is spelt out.
    pub add: BTreeSet<String>,
    /// Words that SCOWL lacks, and that full marks must not depend on. Each form is spelt out.
    pub rare: BTreeSet<String>,
    /// Abbreviations, noises, names and American spellings. Each form is spelt out.
    pub drop: BTreeSet<String>,
    /// Words that score but are never suggested, with their inflections. Kept in ROT13.
    pub quiet: BTreeSet<String>,
    /// Words too grim, adult or awkward to set as a conundrum.
    pub unfit: BTreeSet<String>,
    /// Rare words that are not quiet, whatever WordNet's first sense.
    pub innocent: BTreeSet<String>,
    /// Words that the first edition lacked. They are rare. Here and below, each form is spelt out.
    pub added: BTreeSet<String>,
    /// Quiet words that are now rare.
    pub freed: BTreeSet<String>,
    /// Rare words, added and freed ones among them, that are now common.
    pub common: BTreeSet<String>,
}

impl Lists {
    pub fn new() -> Self {
        let set = |text: &str| text.split_whitespace().map(String::from).collect();
        Self {
            add: set(include_str!("lists/first/add.txt")),
            rare: set(include_str!("lists/first/rare.txt")),
            drop: set(include_str!("lists/first/drop.txt")),
            quiet: set(&rot13(include_str!("lists/first/quiet.txt"))),
            unfit: set(include_str!("lists/first/unfit.txt")),
            innocent: set(include_str!("lists/first/innocent.txt")),
            added: set(include_str!("lists/later/added.txt")),
            freed: set(include_str!("lists/later/freed.txt")),
            common: set(include_str!("lists/later/common.txt")),
        }
    }
}

/// Starts of words that mark a WordNet sense as unfit for children, with `_` for each break
/// between words. Kept in ROT13.
pub static ADULT_TOPICS: LazyLock<Vec<String>> = LazyLock::new(|| {
    rot13(include_str!("lists/topics.txt"))
        .split_whitespace()
        .map(|topic| format!("_{topic}"))
        .collect()
});

pub fn rot13(text: &str) -> String {
    let turn = |c: char| char::from(b'a' + (c as u8 - b'a' + 13) % 26);
    text.chars().map(|c| if c.is_ascii_lowercase() { turn(c) } else { c }).collect()
}
