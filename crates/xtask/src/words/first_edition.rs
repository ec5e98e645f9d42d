//! The word list as first released. Seeds and marks go by it, so its result must never change.

use std::collections::{BTreeMap, HashMap};

use on_target_engine::letters::{Familiarity, SHORTEST, TILES, is_blocked, reads_rudely};

use super::lists::Lists;
use super::scowl::{ACCEPTED_LEVEL, COMMON_LEVEL, EVERYDAY_LEVEL};
use super::senses::is_adult;
use super::word_list::{Entries, Entry};
use super::wordnet::{Part, WordNet};

pub fn choose(levels: &BTreeMap<String, u8>, lists: &Lists, wordnet: &WordNet) -> Entries {
    let mut levels = levels.clone();
    levels.retain(|word, _| (SHORTEST..=TILES).contains(&word.len()));
    for (words, highest) in [(&lists.add, COMMON_LEVEL), (&lists.rare, ACCEPTED_LEVEL)] {
        for word in words {
            assert!((SHORTEST..=TILES).contains(&word.len()), "tiles cannot spell {word}");
            let level = levels.entry(word.clone()).or_insert(highest);
            *level = highest.min(*level);
        }
    }
    // Counted before anything is left out, so a conundrum has no rude or obscure second answer.
    let mut anagrams: HashMap<Vec<u8>, u32> = HashMap::new();
    for word in levels.keys() {
        *anagrams.entry(sorted(word)).or_default() += 1;
    }

    let mut entries = Entries::new();
    for (word, level) in levels {
        if level > ACCEPTED_LEVEL || lists.drop.contains(&word) || is_blocked(&word) {
            continue;
        }
        let familiarity = familiarity(&word, level, lists, wordnet);
        let is_conundrum = word.len() == TILES
            && familiarity <= Familiarity::Common
            && anagrams[&sorted(&word)] == 1
            && is_plain_form(&word, level, wordnet)
            && !lists.unfit.contains(&word)
            && !reads_rudely(&word);
        entries.insert(word, Entry { familiarity, first_edition: Some(familiarity), is_conundrum });
    }
    entries
}

fn familiarity(word: &str, level: u8, lists: &Lists, wordnet: &WordNet) -> Familiarity {
    let own = wordnet.senses(word);
    let bases = wordnet.bases(word);
    // A word such as `butcher` only looks like an inflection.
    let is_inflection = !word.ends_with("er") || own.is_empty();
    let is_listed_quiet = lists.quiet.contains(word)
        || word.strip_suffix('s').is_some_and(|base| lists.quiet.contains(base))
        || is_inflection && bases.iter().any(|(base, _)| lists.quiet.contains(base));
    // There are too many rare words to judge one by one, and little is lost by not offering one.
    let first_sense = own.first().or_else(|| wordnet.senses(&bases.first()?.0).first());
    let is_judged = lists.innocent.contains(word.strip_suffix('s').unwrap_or(word));
    let is_doubtful = level > COMMON_LEVEL && !is_judged && first_sense.is_some_and(is_adult);
    // SCOWL's common words include slang and forms such as `dinnered`, which full marks must
    // not depend on. WordNet has neither.
    let is_attested = first_sense.is_some() || lists.add.contains(word);
    match level {
        _ if is_listed_quiet || is_doubtful => Familiarity::Quiet,
        ..=EVERYDAY_LEVEL => Familiarity::Everyday,
        ..=COMMON_LEVEL if is_attested => Familiarity::Common,
        _ => Familiarity::Rare,
    }
}

/// Whether a word is no plural, and is familiar in this very form. SCOWL gives an inflection the
/// level of its base, so beyond everyday words WordNet must have met the form in real text.
fn is_plain_form(word: &str, level: u8, wordnet: &WordNet) -> bool {
    let is_plural = word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("ous")
        || wordnet.bases(word).iter().any(|(_, part)| *part == Part::Noun);
    !is_plural
        && (level <= EVERYDAY_LEVEL || wordnet.senses(word).iter().any(|sense| sense.uses > 0))
}

pub fn sorted(word: &str) -> Vec<u8> {
    let mut letters = word.as_bytes().to_vec();
    letters.sort_unstable();
    letters
}
