//! Letters as people type them.

use crate::typed::plain;

/// The plain letter for each character from U+00C0 to U+017F, or `-` where there is no single one.
const LATIN: &[u8; 192] = b"aaaaaa-ceeeeiiiidnooooo-ouuuuy--aaaaaa-ceeeeiiiidnooooo-ouuuuy-y\
aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii--jjkkklllllll\
lllnnnnnnnnnoooooo--rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/// Text in lower case, without accents or invisible characters.
///
/// ```
/// assert_eq!(on_target_engine::letters::folded("Café ＮＡÏＶＥ"), "cafe naive");
/// ```
pub fn folded(text: &str) -> String {
    let mut folded = String::new();
    for character in plain(text).chars() {
        match character {
            '\u{300}'..='\u{36f}' => {}
            'æ' | 'Æ' => folded.push_str("ae"),
            'œ' | 'Œ' => folded.push_str("oe"),
            'ß' => folded.push_str("ss"),
            'ﬁ' => folded.push_str("fi"),
            'ﬂ' => folded.push_str("fl"),
            _ => folded.push(match LATIN.get((character as usize).wrapping_sub(0xc0)) {
                Some(&letter) if letter != b'-' => letter.into(),
                _ => character.to_ascii_lowercase(),
            }),
        }
    }
    folded
}

/// The letters of `text` without its `separators`, or the first character that is neither.
pub(super) fn only_letters(text: &str, separators: &str) -> Result<String, char> {
    let letters: String = text.chars().filter(|&c| !separators.contains(c)).collect();
    letters.chars().find(|c| !c.is_ascii_lowercase()).map_or(Ok(letters), Err)
}
