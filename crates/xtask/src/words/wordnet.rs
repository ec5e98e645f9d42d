//! Reads WordNet 3.0's database files, as its `wndb` and `cntlist` manual pages describe them.

use std::collections::HashMap;
use std::io;

const FOLDER: &str = "/usr/share/wordnet";

/// The usage domains obscenity, disparagement and ethnic slur.
const OFFENSIVE_DOMAINS: [&str; 3] = ["07124340", "06717170", "06718862"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

const PARTS: [(Part, &str); 4] =
    [(Part::Noun, "noun"), (Part::Verb, "verb"), (Part::Adjective, "adj"), (Part::Adverb, "adv")];

/// Regular endings, and what each replaces. An `e` is tried first, so `rated` is not from `rat`.
const ENDINGS: [(Part, &[(&str, &str)]); 3] = [
    (Part::Noun, &[("s", ""), ("es", ""), ("ies", "y"), ("men", "man")]),
    (
        Part::Verb,
        &[
            ("s", ""),
            ("es", ""),
            ("ies", "y"),
            ("ed", "e"),
            ("ed", ""),
            ("ied", "y"),
            ("ing", "e"),
            ("ing", ""),
        ],
    ),
    (
        Part::Adjective,
        &[("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y")],
    ),
];

#[derive(Clone)]
pub struct Sense {
    pub part: Part,
    /// The definition, without its examples.
    pub gloss: String,
    pub synonyms: Vec<String>,
    pub is_offensive: bool,
    /// How often this word has this sense in WordNet's tagged texts.
    pub uses: u32,
}

#[derive(Default)]
pub struct WordNet {
    senses: HashMap<String, Vec<Sense>>,
    irregular: HashMap<(Part, String), Vec<String>>,
}

impl WordNet {
    pub fn read() -> io::Result<Self> {
        let read = |name: &str| super::read_source(&format!("{FOLDER}/{name}"));
        let counts = read("cntlist.rev")?;
        let uses: HashMap<_, _> = counts.lines().filter_map(tagged_uses).collect();
        let mut wordnet = Self::default();
        for (part, name) in PARTS {
            let data = read(&format!("data.{name}"))?;
            let synsets: HashMap<_, _> = data.lines().filter_map(|it| synset(part, it)).collect();
            for line in read(&format!("index.{name}"))?.lines() {
                let word = line.split(' ').next().unwrap_or_default();
                let senses = line.split(' ').skip(1).filter_map(|field| synsets.get(field));
                for (number, sense) in (1..).zip(senses) {
                    // The index folds case, so it also lists names and abbreviations.
                    if sense.synonyms.iter().any(|synonym| synonym == word) {
                        let uses = uses.get(&(word, part, number)).copied().unwrap_or(0);
                        let senses = wordnet.senses.entry(word.into()).or_default();
                        senses.push(Sense { uses, ..sense.clone() });
                    }
                }
            }
            for line in read(&format!("{name}.exc"))?.lines() {
                if let Some((form, bases)) = line.split_once(' ') {
                    let bases = bases.split(' ').map(String::from).collect();
                    wordnet.irregular.insert((part, form.into()), bases);
                }
            }
        }
        Ok(wordnet)
    }

    /// A word's own senses: nouns, verbs, adjectives then adverbs, each in WordNet's order.
    pub fn senses(&self, word: &str) -> &[Sense] {
        self.senses.get(word).map_or(&[], Vec::as_slice)
    }

    /// The words of which `word` is an irregular form.
    pub fn irregular(&self, word: &str, part: Part) -> &[String] {
        self.irregular.get(&(part, word.into())).map_or(&[], Vec::as_slice)
    }

    /// The words of which `word` is an inflection, at most one for each part of speech.
    pub fn bases(&self, word: &str) -> Vec<(String, Part)> {
        let base_as = |&(part, endings): &(Part, &[(&str, &str)])| {
            let irregular = self.irregular.get(&(part, word.into())).cloned();
            let regular = endings.iter().filter(|_| !word.ends_with("ss"));
            let regular =
                regular.filter_map(|(end, was)| Some(word.strip_suffix(end)?.to_owned() + was));
            let bases = irregular.unwrap_or_else(|| {
                regular.filter(|base| base.len() > 2 || base == "do" || base == "go").collect()
            });
            let is_known = |base: &String| self.senses(base).iter().any(|sense| sense.part == part);
            bases.into_iter().find(|base| base != word && is_known(base)).map(|base| (base, part))
        };
        ENDINGS.iter().filter_map(base_as).collect()
    }
}

/// One line of a data file: `offset file type count (word id)… pointers… | gloss`.
fn synset(part: Part, line: &str) -> Option<(&str, Sense)> {
    let (head, gloss) = line.split_once(" | ")?;
    let fields: Vec<&str> = head.split(' ').collect();
    let count = usize::from_str_radix(fields.get(3)?, 16).ok()?;
    let words = fields.iter().skip(4).step_by(2).take(count);
    let sense = Sense {
        part,
        gloss: gloss.split('"').next()?.trim_end_matches([' ', ';', ':', ',']).into(),
        // An adjective may carry its position, as in `galore(ip)`.
        synonyms: words.filter_map(|word| word.split('(').next()).map(String::from).collect(),
        is_offensive: fields
            .windows(2)
            .any(|it| it[0] == ";u" && OFFENSIVE_DOMAINS.contains(&it[1])),
        uses: 0,
    };
    Some((fields[0], sense))
}

/// One line of the counts: `word%type:… sense-number uses`.
fn tagged_uses(line: &str) -> Option<((&str, Part, u32), u32)> {
    let (word, rest) = line.split_once('%')?;
    let part = match rest.chars().next()? {
        '1' => Part::Noun,
        '2' => Part::Verb,
        '4' => Part::Adverb,
        _ => Part::Adjective,
    };
    let mut numbers = rest.split(' ').skip(1).flat_map(str::parse);
    Some(((word, part, numbers.next()?), numbers.next()?))
}
