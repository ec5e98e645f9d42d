//! A language's Fluent files, and the download that each belongs to.

use std::path::Path;
use std::{fs, io};

const LOADER_FILE: &str = "loader.ftl";

/// The files that the home screen, the plain race and the idle chunk use.
const FIRST_DOWNLOAD_FILES: [&str; 9] = [
    "about.ftl",
    "asking.ftl",
    "common.ftl",
    "home.ftl",
    "language.ftl",
    "links.ftl",
    "race.ftl",
    "settings.ftl",
    "storage.ftl",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Download {
    /// The page and its script, which run before the app.
    Loader,
    First,
    /// It is fetched with the first lazy chunk, other than the idle chunk, that is rendered.
    Rest,
}

impl Download {
    /// The app's downloads, in the order of their messages' indices.
    pub const APP: [Self; 2] = [Self::First, Self::Rest];

    fn for_file(file_name: &str) -> Self {
        match file_name {
            LOADER_FILE => Self::Loader,
            _ if FIRST_DOWNLOAD_FILES.contains(&file_name) => Self::First,
            _ => Self::Rest,
        }
    }
}

/// Concatenates the files of `downloads` in `language_directory`, by download and then by name.
pub fn read_sources(language_directory: &Path, downloads: &[Download]) -> io::Result<String> {
    let entries = fs::read_dir(language_directory)?;
    let mut file_names = entries
        .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
        .collect::<io::Result<Vec<_>>>()?;
    file_names.retain(|file_name| file_name.ends_with(".ftl"));
    file_names.sort();
    let mut sources = Vec::new();
    for &download in downloads {
        for file_name in file_names.iter().filter(|name| Download::for_file(name) == download) {
            sources.push(fs::read_to_string(language_directory.join(file_name))?);
        }
    }
    Ok(sources.join("\n"))
}
