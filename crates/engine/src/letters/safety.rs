//! Keeps obscenities, slurs and sexual terms off the screen.
//!
//! The lists are in ROT13, so that neither the source nor the download displays them.

use std::sync::LazyLock;

use super::{Dictionary, TILES, folded};

/// Whether text is a blocked word in any inflection, or has one among its words.
///
/// It sees through case, accents, spacing and digits for letters. Innocent words that merely
/// contain a blocked one pass.
pub fn is_blocked(text: &str) -> bool {
    let text = folded(text);
    let text = text.trim_end_matches(['!', ' ']);
    [text, &undisguised(text)].iter().any(|text| {
        let parts: Vec<&str> = text.split(|c: char| !c.is_ascii_lowercase()).collect();
        parts.iter().any(|part| is_blocked_word(part)) || is_blocked_word(&parts.concat())
    })
}

/// Whether something rude or unkind can be read in adjacent tiles, anywhere in a row.
///
/// This is the strict test for racks and scrambles, which even `class` fails.
pub fn reads_rudely(row: &str) -> bool {
    let row = folded(row);
    TERMS.mild.iter().any(|term| row.contains(term.as_str())) || !rude_spans(&row).is_empty()
}

impl Dictionary {
    /// Whether half-typed text, or a row of tapped tiles, must be covered rather than shown.
    ///
    /// Beyond [`is_blocked`], this catches a blocked word that is drawn out or padded with other
    /// letters, unless it lies inside a listed word or the text is on its way to one.
    pub fn hides(&self, text: &str) -> bool {
        if is_blocked(text) {
            return true;
        }
        let mut row = folded(text);
        row.retain(|c| c.is_ascii_lowercase());
        let inside_a_word = |&(start, end): &(usize, usize)| {
            (end.saturating_sub(TILES)..=start).any(|from| {
                let mut ends = end..=row.len().min(from + TILES);
                ends.any(|to| self.find(&row[from..to]).is_some())
            })
        };
        // Two words run together may spell a third across the join, which excuses nothing.
        // Later words are left out, so that an entry in a released log is never refused now.
        let joins_a_word = |&(start, end): &(usize, usize)| {
            start == 0 && self.was_listed(&row[end..])
                || end == row.len() && self.was_listed(&row[..start])
        };
        let is_innocent = self.has_word_starting(&row) || TERMS.innocent.contains(&row);
        !is_innocent && rude_spans(&row).iter().any(|it| joins_a_word(it) || !inside_a_word(it))
    }
}

struct Terms {
    /// Blocked wherever they stand in a word.
    anywhere: Vec<String>,
    /// Blocked as whole words: every form of every noun, verb and adjective, filed by initial.
    forms: [Vec<String>; 26],
    /// Real words and names that the lists above would catch by accident.
    innocent: Vec<String>,
    /// Fine as a pupil's word, but kept out of dealt tiles.
    mild: Vec<String>,
}

static TERMS: LazyLock<Terms> = LazyLock::new(|| {
    let mut forms: [Vec<String>; 26] = Default::default();
    for noun in decode(include_str!("blocked/nouns.txt")) {
        let takes_es = noun.ends_with(['s', 'x', 'z', 'h', 'o', 'y']);
        inflect(&noun, if takes_es { " s es" } else { " s" }, &mut forms);
    }
    for stem in decode(include_str!("blocked/inflected.txt")) {
        inflect(&stem, " s es ed ing ings er ers est y ier iest ily ish ly ness iness", &mut forms);
    }
    Terms {
        anywhere: decode(include_str!("blocked/anywhere.txt")),
        forms,
        innocent: decode(include_str!("blocked/innocent.txt")),
        mild: decode(include_str!("blocked/mild.txt")),
    }
});

fn decode(list: &str) -> Vec<String> {
    let turn = |letter: u8| char::from(b'a' + (letter - b'a' + 13) % 26);
    list.split_ascii_whitespace().map(|term| term.bytes().map(turn).collect()).collect()
}

/// Adds `stem` with each ending, in every way that English or a child might join the two.
fn inflect(stem: &str, endings: &str, forms: &mut [Vec<String>; 26]) {
    let forms = &mut forms[usize::from(stem.as_bytes()[0] - b'a')];
    let (body, last) = stem.split_at(stem.len() - 1);
    for ending in endings.split(' ') {
        forms.push([stem, ending].concat());
        match last {
            "y" if ending.starts_with(['e', 'l', 'n']) => forms.push([body, "i", ending].concat()),
            _ if !ending.starts_with(['e', 'i', 'y']) => {}
            "e" => forms.push([body, ending].concat()),
            _ if ending != "es" => forms.push([stem, last, ending].concat()),
            _ => {}
        }
    }
}

fn is_blocked_word(word: &str) -> bool {
    let listed = |list: &[String]| list.iter().any(|term| term == word);
    // A doubled letter counts only in the bare term, since names such as Poornima have them.
    let has_term = |term: &String| {
        word.contains(term.as_str()) || opening(word.as_bytes(), term) == Some(word.len())
    };
    let contains_term = || TERMS.anywhere.iter().any(has_term);
    (listed(forms_like(word.as_bytes())) || contains_term()) && !listed(&TERMS.innocent)
}

/// The blocked forms that start with the same letter as `text`.
fn forms_like(text: &[u8]) -> &'static [String] {
    let initial = text.first().and_then(|letter| letter.checked_sub(b'a'));
    initial.and_then(|initial| TERMS.forms.get(usize::from(initial))).map_or(&[], Vec::as_slice)
}

/// Where each blocked term starts and ends in a row of letters.
fn rude_spans(row: &str) -> Vec<(usize, usize)> {
    let mut spans = Vec::new();
    for start in 0..row.len() {
        let rest = &row.as_bytes()[start..];
        for term in TERMS.anywhere.iter().chain(forms_like(rest)) {
            spans.extend(opening(rest, term).map(|length| (start, start + length)));
        }
    }
    spans
}

/// How many letters at the start of `text` spell `term`, with any of its letters drawn out.
fn opening(text: &[u8], term: &str) -> Option<usize> {
    let mut at = 0;
    for letter in term.bytes() {
        while *text.get(at)? != letter {
            if at == 0 || text[at] != text[at - 1] {
                return None;
            }
            at += 1;
        }
        at += 1;
    }
    Some(at)
}

/// Reads digits and signs as the letters they resemble, and a drawn-out letter as one.
fn undisguised(text: &str) -> String {
    let letters: Vec<char> = text.chars().map(resembled_letter).collect();
    let runs = letters.chunk_by(|a, b| a == b);
    runs.flat_map(|run| if run.len() > 2 { &run[..1] } else { run }).collect()
}

fn resembled_letter(character: char) -> char {
    match character {
        '4' | '@' => 'a',
        '3' => 'e',
        '1' | '!' => 'i',
        '0' => 'o',
        '5' | '$' => 's',
        '7' => 't',
        '*' => 'u',
        _ => character,
    }
}

#[cfg(test)]
mod tests {
    use super::TERMS;

    /// Otherwise a row could leave a pile with no safe tile to deal.
    #[test]
    fn no_term_ends_in_u_or_j() {
        let mut terms = TERMS.forms.iter().flatten().chain(&TERMS.anywhere).chain(&TERMS.mild);
        assert_eq!(terms.find(|term| term.ends_with(['u', 'j'])), None);
    }
}
