//! Corrects the first edition, and writes the words in the form that the engine reads.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use on_target_engine::letters::{Familiarity, SHORTEST, TILES, is_blocked};

use super::first_edition::{self, sorted};
use super::lists::Lists;
use super::wordnet::WordNet;

pub struct Entry {
    pub familiarity: Familiarity,
    pub first_edition: Option<Familiarity>,
    pub is_conundrum: bool,
}

pub type Entries = BTreeMap<String, Entry>;

/// The accepted words. A correction only ever raises a word's standing, so released logs replay.
pub fn choose(levels: &BTreeMap<String, u8>, wordnet: &WordNet) -> Result<Entries> {
    let lists = Lists::new();
    let mut entries = first_edition::choose(levels, &lists, wordnet);
    let conundrums: Vec<_> =
        entries.iter().filter(|it| it.1.is_conundrum).map(|it| sorted(it.0)).collect();
    let mut faults = Vec::new();
    for word in &lists.added {
        let entry =
            Entry { familiarity: Familiarity::Rare, first_edition: None, is_conundrum: false };
        if !(SHORTEST..=TILES).contains(&word.len()) || is_blocked(word) {
            faults.push(format!("added.txt: {word} cannot be played"));
        } else if conundrums.contains(&sorted(word)) {
            faults.push(format!("added.txt: {word} would give a conundrum a second answer"));
        } else if entries.insert(word.clone(), entry).is_some() {
            faults.push(format!("added.txt: {word} is listed already"));
        }
    }
    for (name, words, from, to) in [
        ("freed", &lists.freed, Familiarity::Quiet, Familiarity::Rare),
        ("common", &lists.common, Familiarity::Rare, Familiarity::Common),
    ] {
        for word in words {
            match entries.get_mut(word).filter(|entry| entry.familiarity == from) {
                Some(entry) => entry.familiarity = to,
                None => faults.push(format!("{name}.txt: {word} is not {from:?}")),
            }
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    report(&entries);
    Ok(entries)
}

/// A count, then for each word: how many letters to drop from the word before, the letters to
/// add, and its marks. A line for each two-letter start keeps diffs readable.
pub fn front_coded(entries: &Entries, american: &BTreeMap<String, String>) -> String {
    let british = entries.iter().map(|(word, entry)| (word, marks(entry)));
    let american = american.iter().map(|(word, ours)| (word, edit(word, ours)));
    let words: BTreeMap<&String, String> = british.chain(american).collect();
    let mut text = format!("words {}", words.len());
    let mut before = "";
    for (word, marks) in words {
        let shared = shared(before.bytes(), word.bytes());
        let line_break = if shared < 2 { "\n" } else { "" };
        let (dropped, added) = (before.len() - shared, &word[shared..]);
        text += &format!("{line_break}{dropped}{added}{marks}");
        before = word;
    }
    text + "\n"
}

fn marks(entry: &Entry) -> String {
    let today = match entry.familiarity {
        Familiarity::Everyday => "*",
        Familiarity::Common => "+",
        Familiarity::Quiet => "-",
        Familiarity::Rare | Familiarity::Agreed => "",
    };
    let first = match entry.first_edition {
        _ if entry.is_conundrum => "!",
        Some(first) if first == entry.familiarity => "",
        Some(Familiarity::Quiet) => ">",
        Some(_) => "<",
        None => "^",
    };
    [today, first].concat()
}

/// What turns an American spelling into ours. A word's forms share it, so it packs well.
fn edit(american: &str, ours: &str) -> String {
    let kept = shared(american.bytes(), ours.bytes());
    let (american, ours) = (&american[kept..], &ours[kept..]);
    let end = shared(american.bytes().rev(), ours.bytes().rev());
    let capital = |count: usize| char::from(b'A' + count as u8);
    format!("={}{}{}", capital(kept), capital(american.len() - end), &ours[..ours.len() - end])
}

fn shared(one: impl Iterator<Item = u8>, other: impl Iterator<Item = u8>) -> usize {
    one.zip(other).take_while(|(a, b)| a == b).count()
}

fn report(entries: &Entries) {
    let count = |wanted| entries.values().filter(|entry| entry.familiarity == wanted).count();
    println!(
        "{} words: {} everyday, {} common, {} rare, {} quiet; {} conundrums",
        entries.len(),
        count(Familiarity::Everyday),
        count(Familiarity::Common),
        count(Familiarity::Rare),
        count(Familiarity::Quiet),
        entries.values().filter(|entry| entry.is_conundrum).count(),
    );
}
