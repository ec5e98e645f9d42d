//! The model-written meanings in `lists/meanings/`, whose form is in `docs/words.md`.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Result, bail, ensure};
use on_target_engine::letters::is_blocked;

use super::wordnet::Part;

const FILES: [&str; 4] = ["a-c", "d-k", "l-r", "s-z"];

/// In characters: one sense, and two that are joined by [`OR`].
pub const LONGEST: usize = 80;
const LONGEST_PAIR: usize = 110;
pub const OR: &str = "; or ";

pub struct Sense {
    /// `None` for a pronoun, preposition or the like.
    pub part: Option<Part>,
    pub text: String,
    /// It is as common as the first, and is shown with it.
    pub is_shown_too: bool,
}

pub enum Line {
    /// There are none if nothing is fit to show.
    Senses(Vec<Sense>),
    /// It could be a form of several words, and is to be read as one of this.
    FormOf(String),
}

pub type Written = BTreeMap<String, Line>;

pub fn read(is_american: &dyn Fn(&str) -> bool) -> Result<Written> {
    let (mut written, mut faults) = (Written::new(), Vec::new());
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/words/lists/meanings");
    let files = FILES.iter().map(|name| fs::read_to_string(format!("{folder}/{name}.txt")));
    for text in files.collect::<Result<String, _>>()?.lines() {
        match line(text, is_american) {
            Ok((word, _)) if written.keys().next_back() >= Some(&word) => {
                faults.push(format!("out of order, or given twice: {text}"));
            }
            Ok((word, line)) => _ = written.insert(word, line),
            Err(fault) => faults.push(format!("{fault}: {text}")),
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(written)
}

fn line(text: &str, is_american: &dyn Fn(&str) -> bool) -> Result<(String, Line)> {
    let Some((word, rest)) = text.split_once('|') else { bail!("no sense") };
    if rest == "-" {
        return Ok((word.into(), Line::Senses(Vec::new())));
    }
    if let Some(base) = rest.strip_prefix('=') {
        return Ok((word.into(), Line::FormOf(base.into())));
    }
    let mut senses: Vec<Sense> = Vec::new();
    for text in rest.split('|') {
        let sense = sense(text, is_american)?;
        ensure!(senses.iter().all(|it| it.part != sense.part), "a part of speech twice");
        senses.push(sense);
    }
    Ok((word.into(), Line::Senses(senses)))
}

fn sense(marked: &str, is_american: &dyn Fn(&str) -> bool) -> Result<Sense> {
    let unmarked = marked.strip_prefix('+');
    let (part, text) = match unmarked.unwrap_or(marked).split_once(' ') {
        Some(("n", text)) => (Some(Part::Noun), text),
        Some(("v", text)) => (Some(Part::Verb), text),
        Some(("a", text)) => (Some(Part::Adjective), text),
        Some(("r", text)) => (Some(Part::Adverb), text),
        Some(("o", text)) => (None, text),
        _ => bail!("no part of speech"),
    };
    let is_phrase = !text.is_empty()
        && text == text.trim()
        && !text.contains(['(', ')', '\t'])
        && !text.ends_with(['.', ',', ';', '…']);
    ensure!(is_phrase, "not one whole phrase");
    let longest = if text.contains(OR) { LONGEST_PAIR } else { LONGEST };
    ensure!(text.chars().count() <= longest, "too long");
    for word in text.split(|c: char| !c.is_alphabetic()) {
        ensure!(!is_blocked(word), "a blocked word");
        ensure!(!is_american(word), "{word} is American");
    }
    Ok(Sense { part, text: text.into(), is_shown_too: unmarked.is_some() })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_faulty_line_is_refused() {
        let fault =
            |text: &str| super::line(text, &|word| word == "color").err().map(|it| it.to_string());
        assert_eq!(fault("red|n the colour of blood|+a of that colour"), None);
        let long = format!("red|n {}", "very ".repeat(16) + "red");
        let rude = format!("red|n a {}", super::super::lists::rot13("fuvg"));
        for (text, why) in [
            ("red", "no sense"),
            ("red|the colour of blood", "no part of speech"),
            ("red|n a colour|n a wine", "a part of speech twice"),
            ("red|n the colour of…", "not one whole phrase"),
            ("red|n the color of blood", "color is American"),
            (&long, "too long"),
            (&rude, "a blocked word"),
        ] {
            assert_eq!(fault(text).as_deref(), Some(why));
        }
    }
}
