//! The site for a static server. Everything under assets/ is named after its content.

use std::collections::BTreeMap;
use std::fs;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use sha2::{Digest, Sha256};

use super::bundles::{create_bundle, select_bundle};
use super::parts::Parts;
use super::{asset_list, files_under, fill_page, format_hash, gzip, single_file};

/// Every file of the site, by path. Only a site for `offline` use gets a service worker.
pub fn site(parts: &Parts, page: &str, offline: bool) -> Result<Vec<(String, Vec<u8>)>> {
    let mut site = Site::default();
    let font = site.add_asset("lexend", "woff2", &parts.font);
    let style = parts.loader_style(font.trim_start_matches("assets/"))? + &parts.app_style;
    let style = site.add_asset("app", "css", style);
    let script = site.add_asset("app", "js", &parts.script);
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for asset in &parts.assets {
        groups.entry(select_bundle(asset, &parts.chunk_modules)).or_default().push(asset);
    }
    let (mut assets, mut files, mut wasm) = (Vec::new(), Vec::new(), String::new());
    for (bundle_path, group) in groups {
        match bundle_path {
            Some(path) => {
                let (entries, content) = create_bundle(&path, &group)?;
                assets.extend(entries);
                files.push((path, gzip(&content, Compression::best())?));
            }
            None => files.extend(group.into_iter().cloned()),
        }
    }
    for catalog in &parts.catalogs {
        for (path, text) in catalog.to_assets() {
            files.push((path, gzip(text.as_bytes(), Compression::best())?));
        }
    }
    for (path, packed) in &files {
        // Not `.gz`, which some servers label so that the browser unpacks it before we can.
        let url = site.add_asset(path, "bin", packed);
        assets.push(format!(r#""{path}":{{"size":{},"url":"{url}"}}"#, packed.len()));
        if path == "app.wasm" {
            wasm = url;
        }
    }
    let url = site.add_asset("parts", "css", &parts.parts_style);
    assets.push(format!(r#""parts.css":{{"url":"{url}"}}"#));
    site.add("licences.txt", &parts.licences);
    for path in files_under("public")? {
        if !path.starts_with("words/") && !path.starts_with("fonts/") {
            site.add(&path, fs::read(format!("public/{path}"))?);
        }
    }

    // The script blocks the first frame, so that it can keep the loading screen out of a quick start.
    let head = format!(
        r#"<link rel="stylesheet" href="{style}">
<script defer blocking="render" src="{script}"></script>
<link rel="preload" href="{font}" as="font" type="font/woff2" crossorigin>
<link rel="preload" href="{wasm}" as="fetch" fetchpriority="low">
<link rel="icon" href="icons/icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="icons/apple-touch-icon.png">
<link rel="manifest" href="manifest.json">"#
    );
    let body = format!(
        r#"<script type="application/json" id="on-target-assets">{}</script>"#,
        asset_list(&assets)
    );

    // The pages carry the release's name, so it is made from all that goes into them.
    let template = parts.messages.in_page(&fs::read_to_string("index.html")?);
    let unnamed = fill_page(page, &head, &body)?;
    let outline = single_file::outline(&template, "")?;
    let release = site.name(&[&unnamed, &outline, &parts.worker]);
    let label = format!(r#"<meta name="on-target-release" content="{release}">"#);

    let head = if offline { format!("{label}\n{head}") } else { head };
    site.add("index.html", fill_page(page, &head, &body)?);
    site.add(
        "on-target.html",
        single_file::page(parts, &single_file::outline(&template, &label)?)?,
    );
    if offline {
        site.add("sw.js", site.worker(&release, &parts.worker));
    }
    Ok(site.files)
}

#[derive(Default)]
struct Site {
    files: Vec<(String, Vec<u8>)>,
    /// The path and SHA-256 hash of each asset.
    hashes: Vec<(String, Vec<u8>)>,
}

impl Site {
    fn add(&mut self, path: &str, bytes: impl AsRef<[u8]>) {
        self.files.push((path.to_owned(), bytes.as_ref().to_vec()));
    }

    fn add_asset(&mut self, name: &str, extension: &str, bytes: impl AsRef<[u8]>) -> String {
        let hash = Sha256::digest(&bytes).to_vec();
        let path = format!("assets/{name}.{}.{extension}", format_hash(&hash));
        self.add(&path, bytes);
        self.hashes.push((path.clone(), hash));
        path
    }

    fn name(&self, other_sources: &[&str]) -> String {
        let mut hash = Sha256::new();
        for (path, bytes) in &self.files {
            hash.update(path);
            if !path.starts_with("assets/") {
                hash.update(bytes);
            }
        }
        other_sources.iter().for_each(|source| hash.update(source));
        format_hash(&hash.finalize())
    }

    /// The service worker, under the list that loader/worker-release.d.ts describes.
    fn worker(&self, release: &str, code: &str) -> String {
        let files: Vec<_> = self.files.iter().map(|(path, _)| format!(r#""{path}""#)).collect();
        let integrity: Vec<_> = (self.hashes.iter())
            .map(|(path, hash)| format!(r#""{path}":"sha256-{}""#, BASE64_STANDARD.encode(hash)))
            .collect();
        format!(
            "const RELEASE = {{\"name\":\"{release}\",\"files\":[{}],\"integrity\":{{{}}}}};\n{code}\n",
            files.join(","),
            integrity.join(",")
        )
    }
}
