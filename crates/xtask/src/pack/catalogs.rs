//! Each language's messages, validated against the English and divided into downloads.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use on_target_i18n::compile::{Message, compile_messages, join_messages};
use on_target_i18n::sources::{Download, read_sources};
use on_target_i18n::translation::compile_translation;

use crate::build::Profile;
use crate::shell::say;

const ENGLISH_CODE: &str = "en";

pub struct Catalog {
    /// The name of its directory in `locales/`.
    pub code: String,
    pub loader: Vec<Message>,
    first: Vec<Message>,
    rest: Vec<Message>,
}

impl Catalog {
    /// Returns every language, English first.
    pub fn load_all(profile: Profile) -> Result<Vec<Self>> {
        let mut codes = Vec::new();
        for entry in fs::read_dir("locales")? {
            codes.push(entry?.file_name().to_string_lossy().into_owned());
        }
        codes.retain(|code| !code.starts_with('.'));
        codes.sort_by_key(|code| (code != ENGLISH_CODE, code.clone()));
        let load_catalog = |code: String| {
            Ok(Self {
                loader: compile_download(&code, Download::Loader, profile)?,
                first: compile_download(&code, Download::First, profile)?,
                rest: compile_download(&code, Download::Rest, profile)?,
                code,
            })
        };
        codes.into_iter().map(load_catalog).collect()
    }

    /// Returns the asset path and the text of each of the app's two downloads.
    pub fn to_assets(&self) -> [(String, String); 2] {
        [("first", &self.first), ("rest", &self.rest)].map(|(name, messages)| {
            (format!("languages/{}-{name}", self.code), join_messages(messages))
        })
    }
}

/// In a development build, English replaces a translation that is out of date.
fn compile_download(code: &str, download: Download, profile: Profile) -> Result<Vec<Message>> {
    let read_language = |code| read_sources(&Path::new("locales").join(code), &[download]);
    let english = compile_messages(&read_language(ENGLISH_CODE)?).context("locales/en")?;
    match compile_translation(&read_language(code)?, &english) {
        Err(error) if profile == Profile::Dev => {
            let error = error.to_string();
            let first_line = error.lines().next().unwrap_or_default();
            say(&format!("Using English for locales/{code}: {first_line}"));
            Ok(english)
        }
        result => result.with_context(|| format!("locales/{code}")),
    }
}
