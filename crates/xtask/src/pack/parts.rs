//! The minified and compressed pieces that both the site and the single file are made of.

use std::fs;
use std::path::Path;

use anyhow::Result;
use flate2::Compression;

use super::bundles::ChunkModules;
use super::catalogs::Catalog;
use super::messages::Messages;
use super::{files_under, gzip, replace_once, wasm};
use crate::build::Profile;
use crate::shell::{Run, Shell};

/// The targets are the oldest browsers that loader/support.js admits.
const ESBUILD: &str = "esbuild --bundle --minify --log-level=warning --charset=utf8 \
                       --target=safari16.4,chrome117,firefox121";

const LOADER_SHEETS: [&str; 4] = ["tokens.css", "base.css", "font.css", "loader.css"];

pub struct Parts {
    /// The loader, with wasm-bindgen's bindings.
    pub script: String,
    pub worker: String,
    /// The reader of xz, which only the single file needs.
    pub xz: String,
    pub profile: Profile,
    pub catalogs: Vec<Catalog>,
    pub messages: Messages,
    pub font: Vec<u8>,
    pub licences: String,
    /// Gzipped, under the paths that the loader knows them by.
    pub assets: Vec<(String, Vec<u8>)>,
    pub chunk_modules: ChunkModules,
    /// The first download's style, but for that which the loader needs.
    pub app_style: String,
    /// Of the screens that are in parts.
    pub parts_style: String,
    loader_style: String,
}

impl Parts {
    pub fn gather(stage: &Path, profile: Profile) -> Result<Self> {
        let (shell, catalogs) = (Shell::new(), Catalog::load_all(profile)?);
        let public = files_under("public")?;
        let licences = licences(&public)?;

        let (mut assets, chunk_modules) = wasm::assets(&shell, stage, profile)?;
        let level = if profile == Profile::Dev { Compression::fast() } else { Compression::best() };
        let is_data = |path: &String| path.starts_with("words/") && !is_licence(path);
        for path in public.into_iter().filter(is_data) {
            let packed = gzip(&fs::read(format!("public/{path}"))?, level)?;
            assets.push((path, packed));
        }

        let mut app_sheets = files_under("style")?;
        app_sheets.retain(|path| path.ends_with(".css") && !LOADER_SHEETS.contains(&path.as_str()));
        let (parts_sheets, app_sheets): (Vec<_>, Vec<_>) =
            app_sheets.into_iter().partition(|path| path.starts_with("parts/"));
        let messages = Messages::of_loader(&catalogs)?;
        Ok(Self {
            script: script(&shell, stage, &messages)?,
            catalogs,
            messages,
            worker: shell.command(ESBUILD).arg("loader/worker.js").read()?,
            xz: shell.command(ESBUILD).args(["xz-decompress", "--global-name=xz"]).read()?,
            profile,
            font: fs::read("public/fonts/lexend.woff2")?,
            licences,
            assets,
            chunk_modules,
            app_style: style(&shell, stage, &app_sheets)?,
            parts_style: style(&shell, stage, &parts_sheets)?,
            loader_style: style(&shell, stage, &LOADER_SHEETS.map(String::from))?,
        })
    }

    pub fn loader_style(&self, font_url: &str) -> Result<String> {
        replace_once(&self.loader_style, "url(lexend.woff2)", &format!("url({font_url})"))
    }
}

/// A classic script, since a sandbox or a file may not load modules.
fn script(shell: &Shell, stage: &Path, messages: &Messages) -> Result<String> {
    shell
        .command(ESBUILD)
        .args(["loader/main.js", "--format=iife", "--define:import.meta.url=location.href"])
        .arg(messages.definition())
        .arg("--alias:loader=./loader")
        // wasm-bindgen lists a module once for each function imported from it.
        .arg("--log-override:duplicate-object-key=silent")
        .arg(format!("--alias:bindings={}", stage.join("on-target.js").display()))
        .read()
}

fn style(shell: &Shell, stage: &Path, sheets: &[String]) -> Result<String> {
    let entry = stage.join("all.css");
    let imports: Vec<_> = sheets.iter().map(|path| format!("@import 'style/{path}';")).collect();
    fs::write(&entry, imports.concat())?;
    shell.command(ESBUILD).arg(entry).args(["--alias:style=./style", "--external:*.woff2"]).read()
}

/// The app's licence, then those of the font and the words.
fn licences(public: &[String]) -> Result<String> {
    let mut text = format!("On Target\n\n{}", fs::read_to_string("LICENSE")?);
    for path in public.iter().filter(|path| is_licence(path)) {
        text += &format!("\n\n{path}\n\n{}", fs::read_to_string(format!("public/{path}"))?);
    }
    // A browser reads every line ending as a line feed.
    Ok(text.replace('\r', ""))
}

fn is_licence(path: &str) -> bool {
    ["LICEN", "COPYRIGHT", "OFL"].iter().any(|word| path.to_uppercase().contains(word))
}
