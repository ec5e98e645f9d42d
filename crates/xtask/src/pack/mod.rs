//! Turns Trunk's output into the finished site and the single file.

mod bundles;
mod catalogs;
mod hosted;
mod messages;
mod parts;
mod single_file;
mod wasm;

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::build::{Profile, SERVING};
use parts::Parts;

pub fn staged_site() -> Result<()> {
    let stage = env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs `pack`; try `build`")?;
    let stage = PathBuf::from(stage);
    let release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let parts = Parts::gather(&stage, if release { Profile::Release } else { Profile::Dev })?;

    // The development server adds its reloading script to this page.
    let page = parts.messages.in_page(&fs::read_to_string(stage.join("index.html"))?);
    let site = hosted::site(&parts, &page, env::var_os(SERVING).is_none())?;

    fs::remove_dir_all(&stage)?;
    for (path, bytes) in site {
        let file = stage.join(path);
        fs::create_dir_all(file.parent().unwrap_or(&stage))?;
        fs::write(file, bytes)?;
    }
    Ok(())
}

/// The sorted paths, relative to `folder` and with forward slashes, of all but its hidden files.
pub fn files_under(folder: impl AsRef<Path>) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            paths.extend(files_under(entry.path())?.iter().map(|path| format!("{name}/{path}")));
        } else {
            paths.push(name);
        }
    }
    paths.sort();
    Ok(paths)
}

/// Returns the first six bytes of `hash` in hexadecimal.
pub fn format_hash(hash: &[u8]) -> String {
    hash[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn gzip(bytes: &[u8], level: Compression) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn gunzip(gzipped: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    GzDecoder::new(gzipped).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Puts `head` and `body` in the places that index.html keeps for them.
fn fill_page(page: &str, head: &str, body: &str) -> Result<String> {
    let lines = page.lines().filter(|line| !line.starts_with("<link data-trunk"));
    let page: String = lines.flat_map(|line| [line, "\n"]).collect();
    replace_once(&replace_once(&page, "<!--pack:head-->", head)?, "<!--pack:body-->", body)
}

fn replace_once(text: &str, old: &str, new: &str) -> Result<String> {
    ensure!(text.matches(old).count() == 1, "expected to find {old} exactly once");
    Ok(text.replacen(old, new, 1))
}

/// The list that loader/assets.js reads. It starts with its own length, from which the loader tells
/// how much has arrived.
fn asset_list(entries: &[String]) -> String {
    let entries = entries.join(",");
    format!(r#"{{"length":{},"assets":{{{entries}}}}}"#, entries.len())
}
