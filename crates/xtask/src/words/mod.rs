//! `cargo xtask words`: prepares `public/words/` from SCOWL and WordNet. See `docs/words.md`.

mod american;
mod first_edition;
mod forms;
mod glosses;
mod lists;
mod meanings;
mod scowl;
mod senses;
mod word_list;
mod wordnet;
mod written;

use std::path::Path;
use std::{fs, io};

/// Rewrites the word list and the meanings. The same sources always give the same bytes.
pub fn run() -> anyhow::Result<()> {
    let scowl = scowl::Scowl::read()?;
    let wordnet = wordnet::WordNet::read()?;
    let entries = word_list::choose(&scowl.levels, &wordnet)?;
    let american = american::pairs(&scowl, &entries);
    let meanings = meanings::files(&entries, &wordnet, &scowl)?;

    let public = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../public");
    fs::create_dir_all(public.join("words/meanings"))?;
    fs::write(
        public.join(on_target_engine::letters::WORDS_FILE),
        word_list::front_coded(&entries, &american),
    )?;
    for (path, text) in meanings {
        fs::write(public.join(path), text)?;
    }
    Ok(())
}

/// Reads one file of a Debian package, saying what to install if it is not there.
fn read_source(path: &str) -> io::Result<String> {
    fs::read_to_string(path).map_err(|error| {
        let advice = "The word data is made from two Debian packages. Install them with\n    \
                      sudo apt-get install scowl wordnet-base";
        io::Error::new(error.kind(), format!("cannot read {path}: {error}\n{advice}"))
    })
}
