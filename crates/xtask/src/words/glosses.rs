//! The few of WordNet's glosses that can be shown for a rare word without being read first.

use super::scowl::{COMMON_LEVEL, Scowl};
use super::senses::is_safe;
use super::wordnet::{Part, WordNet};
use super::written::LONGEST;

/// The word that is defined, and its gloss. A word with several senses has none, since no rule
/// can tell which one a child would expect.
pub fn only_gloss(word: &str, wordnet: &WordNet, scowl: &Scowl) -> Option<(String, String)> {
    let own = wordnet.senses(word).iter().map(|sense| (word.to_owned(), sense));
    let inherited = wordnet.bases(word).into_iter().flat_map(|(base, part)| {
        let senses = wordnet.senses(&base).iter().filter(move |sense| sense.part == part);
        senses.map(move |sense| (base.clone(), sense))
    });
    let [(base, sense)] = <[_; 1]>::try_from(own.chain(inherited).collect::<Vec<_>>()).ok()?;
    let lacks_to = sense.part == Part::Verb && !sense.gloss.starts_with("to ");
    let gloss = format!("{}{}", if lacks_to { "to " } else { "" }, sense.gloss);
    // Plain words are British ones too, and leave out names, brackets and further clauses.
    let is_plain =
        |it: &str| it == "a" || scowl.levels.get(it).is_some_and(|&it| it <= COMMON_LEVEL);
    let words: Vec<&str> = gloss.split([' ', '-']).map(|it| it.trim_end_matches(',')).collect();
    let is_circular = words.iter().any(|it| it.starts_with(&base[..base.len().min(5)]));
    let is_fit =
        is_safe(sense) && words.len() > 2 && words.into_iter().all(is_plain) && !is_circular;
    (is_fit && gloss.len() <= LONGEST).then_some((base, gloss))
}
