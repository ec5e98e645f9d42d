//! on-target.html: the whole app in one page that asks for nothing.
//!
//! The page carries its own outline as an asset. Filling that with the parts gives the page
//! again, which is how a copy that is running can export a clean one.

use std::fs;
use std::io::Write;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{CheckType, XzOptions, XzWriter};

use super::bundles::create_bundle;
use super::catalogs::Catalog;
use super::parts::Parts;
use super::{asset_list, fill_page, gunzip, replace_once};
use crate::build::Profile;

/// Exports fill this tag in by replacing its text.
const BAKED: &str = r#"<meta name="on-target-baked" content="">"#;

/// The script comes before the assets so that it can show them arriving.
const BODY: &str = r#"<script id="on-target-script"><!--part:script--></script>
<script type="application/json" id="on-target-assets"><!--part:assets--></script>
<script type="text/plain" id="on-target-licences"><!--part:licences--></script>"#;

/// The page with a marker in the place of each part.
pub fn outline(template: &str, release_label: &str) -> Result<String> {
    let icon = data_url("image/svg+xml", &fs::read("public/icons/icon.svg")?);
    let head = format!(
        r#"{release_label}
<link rel="icon" href="{icon}">
<style id="on-target-style"><!--part:style--></style>"#
    );
    fill_page(template, &head, BODY)
}

pub fn page(parts: &Parts, outline: &str) -> Result<String> {
    let assets = assets(parts, outline)?;
    let script = format!("{}\n{}", parts.xz, parts.script);
    let mut page = outline.to_owned();
    for (name, part) in [
        ("style", &parts.loader_style(&data_url("font/woff2", &parts.font))?),
        ("script", &script),
        ("licences", &parts.licences),
    ] {
        let ends_early = ["</script", "</style", "<script"].iter().any(|tag| part.contains(tag));
        ensure!(!ends_early, "the {name} holds a tag that would break the page");
        page = replace_once(&page, &format!("<!--part:{name}-->"), part)?;
    }
    ensure!(page.matches(BAKED).count() == 1, "the single file must hold {BAKED} exactly once");
    replace_once(&page, "<!--part:assets-->", &asset_list(&assets))
}

/// Nothing caches this page's pieces, so they can be packed tighter than a browser can unpack alone.
/// The wasm and its parts go in one bundle, since they have much in common.
fn assets(parts: &Parts, outline: &str) -> Result<Vec<String>> {
    let packed = |path: &str, bytes: &[u8]| {
        let text = BASE64_STANDARD.encode(xz(bytes, parts.profile)?);
        anyhow::Ok(format!(r#""{path}":{{"text":"{text}"}}"#))
    };
    let wanted = parts.assets.iter().filter(|(path, _)| !path.starts_with("words/meanings/"));
    let (wasm_parts, others): (Vec<_>, Vec<_>) = wanted.partition(|it| it.0.ends_with(".wasm"));
    let (mut entries, bundled) = create_bundle("parts", &wasm_parts)?;
    for (path, gzipped) in others {
        entries.push(packed(path, &gunzip(gzipped)?)?);
    }
    for (path, text) in parts.catalogs.iter().flat_map(Catalog::to_assets) {
        entries.push(packed(&path, text.as_bytes())?);
    }
    entries.extend([
        packed("parts", &bundled)?,
        packed("style.css", (parts.app_style.clone() + &parts.parts_style).as_bytes())?,
        packed("outline.html", outline.as_bytes())?,
    ]);
    Ok(entries)
}

fn xz(bytes: &[u8], profile: Profile) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(if profile == Profile::Dev { 0 } else { 9 });
    options.set_check_sum_type(CheckType::Crc32);
    if profile == Profile::Release {
        // The reader sets aside as much memory as the dictionary takes.
        options.lzma_options.dict_size = 8 << 20;
        options.lzma_options.nice_len = 273;
        (options.lzma_options.pb, options.lzma_options.lc) = (0, 4);
    }
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}
