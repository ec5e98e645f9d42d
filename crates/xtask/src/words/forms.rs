//! Which words a form could be an inflection of.

use super::word_list::Entries;
use super::wordnet::{Part, WordNet};

const NOUN_OR_VERB: &[Part] = &[Part::Noun, Part::Verb];

/// Each listed word that `word` could be a form of, with the parts of speech that take that form.
pub fn bases(word: &str, entries: &Entries, wordnet: &WordNet) -> Vec<(String, &'static [Part])> {
    let mut found: Vec<(String, &[Part])> = Vec::new();
    if let Some(stem) = word.strip_suffix('s').filter(|stem| !stem.ends_with('s')) {
        let hisses =
            |stem: &&str| ["s", "x", "z", "ch", "sh", "o"].iter().any(|it| stem.ends_with(it));
        let with_es = stem.strip_suffix('e').filter(hisses).map(String::from);
        let with_ies = stem.strip_suffix("ie").map(|stem| format!("{stem}y"));
        let stems = [Some(stem.to_owned()), with_es, with_ies];
        found.extend(stems.into_iter().flatten().map(|base| (base, NOUN_OR_VERB)));
    }
    found.extend(word.strip_suffix("men").map(|stem| (format!("{stem}man"), &[Part::Noun][..])));
    for (ending, parts) in [
        ("ed", &[Part::Verb]),
        ("ing", &[Part::Verb]),
        ("er", &[Part::Adjective]),
        ("est", &[Part::Adjective]),
    ] {
        let Some(stem) = word.strip_suffix(ending).filter(|stem| stem.len() > 1) else { continue };
        let (start, last) = stem.split_at(stem.len() - 1);
        let with_e = format!("{stem}e");
        let stems = [
            // `hoped` is not from `hop`, which makes `hopped`.
            (!entries.contains_key(&format!("{stem}{last}{ending}"))
                || !entries.contains_key(&with_e))
            .then(|| stem.to_owned()),
            // Nor is `singing` from `singe`, which makes `singeing`.
            (!entries.contains_key(&format!("{with_e}{ending}"))).then_some(with_e),
            start.ends_with(last).then(|| start.to_owned()),
            (last == "i" && ending != "ing").then(|| format!("{start}y")),
        ];
        found.extend(stems.into_iter().flatten().map(|base| (base, &parts[..])));
    }
    for parts in [&[Part::Noun], &[Part::Verb], &[Part::Adjective]] {
        found.extend(
            wordnet.irregular(word, parts[0]).iter().map(|base| (base.clone(), &parts[..])),
        );
    }
    found.retain(|(base, _)| base != word && entries.contains_key(base));
    found
}
