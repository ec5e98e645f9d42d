//! Gives each word the meaning that fits its form.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use on_target_engine::letters::{Familiarity, meaning_file};

use super::scowl::Scowl;
use super::word_list::Entries;
use super::wordnet::{Part, WordNet};
use super::written::{self, Line, OR, Sense, Written};
use super::{forms, glosses};

/// The word that is defined, and its definition.
type Meaning = (String, String);

/// The text of each file of meanings, by its path.
pub fn files(
    entries: &Entries,
    wordnet: &WordNet,
    scowl: &Scowl,
) -> Result<BTreeMap<String, String>> {
    let is_american = |word: &str| {
        let is_ours = entries.contains_key(word) || scowl.only_british.contains(word);
        scowl.american.contains(word) && !is_ours
    };
    let definer = Definer { entries, wordnet, written: written::read(&is_american)? };
    let mut lines: BTreeMap<(String, Meaning), String> = BTreeMap::new();
    let (mut faults, mut written, mut glossed) = (Vec::new(), 0, 0);
    for (word, entry) in entries.iter().filter(|it| it.1.familiarity != Familiarity::Quiet) {
        let is_rare = entry.familiarity == Familiarity::Rare;
        let meaning = match definer.define(word, is_rare) {
            Ok(meaning) => meaning.inspect(|_| written += 1),
            Err(_) if is_rare => glosses::only_gloss(word, wordnet, scowl)
                .filter(|(base, _)| !definer.written.contains_key(base.as_str()))
                .filter(|(base, _)| {
                    entries.get(base).is_some_and(|it| it.familiarity != Familiarity::Quiet)
                })
                .inspect(|_| glossed += 1),
            Err(fault) => {
                faults.push(format!("{word} {fault}"));
                None
            }
        };
        let Some(meaning) = meaning else { continue };
        let form = match word.strip_prefix(&meaning.0) {
            Some(ending) => format!(" ~{ending}"),
            None => format!(" {word}"),
        };
        *lines.entry((meaning_file(word), meaning)).or_default() += &form;
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    println!("{written} words have a written meaning, and {glossed} rare ones have WordNet's");

    let mut files: BTreeMap<String, String> = BTreeMap::new();
    for ((path, (base, definition)), forms) in lines {
        *files.entry(path).or_default() += &format!("{base}{forms}\t{definition}\n");
    }
    Ok(files)
}

struct Definer<'a> {
    entries: &'a Entries,
    wordnet: &'a WordNet,
    written: Written,
}

impl Definer<'_> {
    /// `None` if the word is written as having no meaning to show.
    fn define(&self, word: &str, is_rare: bool) -> Result<Option<Meaning>> {
        let mut bases = forms::bases(word, self.entries, self.wordnet);
        match self.written.get(word) {
            Some(Line::Senses(senses)) => {
                return Ok(shown(senses.iter()).map(|it| (word.into(), it)));
            }
            Some(Line::FormOf(chosen)) => bases.retain(|(base, _)| base == chosen),
            None if is_rare => ensure!(!self.only_looks_inflected(word), "is a word of its own"),
            None => {}
        }
        let mut readings: Vec<(String, Option<String>)> = Vec::new();
        for (base, parts) in bases {
            let definition = match self.written.get(base.as_str()) {
                Some(Line::Senses(senses)) if senses.is_empty() => None,
                Some(Line::Senses(senses)) => {
                    let fits = |sense: &&Sense| sense.part.is_some_and(|it| parts.contains(&it));
                    let Some(definition) = shown(senses.iter().filter(fits)) else { continue };
                    Some(definition)
                }
                // Nobody has read this form, so an unwritten rival leaves it in doubt.
                _ if is_rare && self.is_in_wordnet(&base, parts) => None,
                _ => continue,
            };
            if readings.iter().all(|it| it.0 != base) {
                readings.push((base, definition));
            }
        }
        match &readings[..] {
            [(base, definition)] if self.written.contains_key(base.as_str()) => {
                Ok(definition.clone().map(|it| (base.clone(), it)))
            }
            [] | [_] => bail!("has no written meaning"),
            several => {
                let bases: Vec<&str> = several.iter().map(|it| it.0.as_str()).collect();
                bail!("could be a form of {}", bases.join(" or "))
            }
        }
    }

    /// Such as `liner`, or `pants`. A verb's sense is near enough for its `-ed` and `-ing`.
    fn only_looks_inflected(&self, word: &str) -> bool {
        let is_participle = word.ends_with("ed") || word.ends_with("ing");
        !is_participle && self.is_in_wordnet(word, &[Part::Noun, Part::Verb])
    }

    fn is_in_wordnet(&self, word: &str, parts: &[Part]) -> bool {
        self.wordnet.senses(word).iter().any(|sense| parts.contains(&sense.part))
    }
}

/// The first sense, and any that are as common.
fn shown<'a>(mut senses: impl Iterator<Item = &'a Sense>) -> Option<String> {
    let first = senses.next()?.text.clone();
    Some(senses.filter(|it| it.is_shown_too).fold(first, |all, it| all + OR + &it.text))
}
