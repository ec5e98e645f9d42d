//! The word data, read from `public/` as the app would fetch it.

use std::{fs, io};

use on_target_engine::letters::{Dictionary, WORDS_FILE, Word, meaning, meaning_file};

pub fn dictionary() -> io::Result<Dictionary> {
    Dictionary::read(&fetch(WORDS_FILE)?)
        .map_err(|_| io::Error::other("the word list is damaged; run `cargo xtask words`"))
}

/// What the app shows under a word, if anything.
pub fn shown(word: Word) -> io::Result<Option<String>> {
    let file = fetch(&meaning_file(word.text()))?;
    Ok(meaning(&file, word.text()).map(|found| found.shown_for(word.text())))
}

/// A reader that stops early, as `head` does, is no failure.
pub fn unless_cut_off(result: io::Result<()>) -> io::Result<()> {
    result.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

fn fetch(path: &str) -> io::Result<String> {
    fs::read_to_string(format!("{}/../../public/{path}", env!("CARGO_MANIFEST_DIR")))
}
