//! The WebAssembly, cut into the first download and the chunks of `lazy_chunk!`.

use std::fs;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flate2::Compression;

use super::bundles::{Asset, ChunkModules, parse_chunk_modules};
use super::{files_under, gzip, replace_once};
use crate::build::Profile;
use crate::shell::{Run, Shell};
use crate::tools::WASM_TARGET;

/// Gzipped, under the paths that the loader knows them by. It leaves their bindings in `stage`.
pub fn assets(shell: &Shell, stage: &Path, profile: Profile) -> Result<(Vec<Asset>, ChunkModules)> {
    let first = stage.join("on-target_bg.wasm");
    if profile == Profile::Dev {
        let module = ("app.wasm".into(), gzip(&fs::read(first)?, Compression::none())?);
        return Ok((vec![module], ChunkModules::new()));
    }
    let parts = stage.join("parts");
    split(shell, stage, &parts)?;
    let chunk_modules = parse_chunk_modules(&fs::read_to_string(parts.join("__wasm_split.js"))?);
    ensure!(!chunk_modules.is_empty(), "wasm-split's linking script lists no chunks");
    let mut part_files = Vec::new();
    for name in files_under(&parts)?.iter().filter(|name| name.ends_with(".wasm")) {
        part_files.push((format!("parts/{name}"), parts.join(name)));
    }
    // Alternate modules go to each of two threads, which then have about equal work.
    part_files.push(("app.wasm".to_owned(), first));
    part_files.sort_by_cached_key(|(_, path)| fs::metadata(path).map_or(0, |file| file.len()));
    let [first_half, second_half] =
        [0, 1].map(|start| part_files.iter().skip(start).step_by(2).cloned().collect::<Vec<_>>());
    std::thread::scope(|scope| {
        let other_thread = scope.spawn(|| optimize_and_compress(shell, &second_half));
        let mut assets = optimize_and_compress(shell, &first_half)?;
        assets.extend(other_thread.join().ok().context("optimising the modules panicked")??);
        assets.sort();
        Ok((assets, chunk_modules))
    })
}

/// Trunk has bound the whole, and a cut must come first, so the binding is done again.
fn split(shell: &Shell, stage: &Path, parts: &Path) -> Result<()> {
    let target = std::env::var("CARGO_TARGET_DIR").unwrap_or("target".into());
    let whole = format!("{target}/{WASM_TARGET}/web/on-target.wasm");
    shell.command("wasm-split").arg(whole).arg(parts).run()?;
    let first = parts.join("on-target.wasm");
    let bind = "wasm-bindgen --target web --out-name on-target --no-typescript --no-demangle \
                --keep-lld-exports";
    shell.command(bind).arg(&first).arg("--out-dir").arg(stage).run()?;
    fs::remove_file(first)?;
    let links = through_our_loader(&fs::read_to_string(parts.join("__wasm_split.js"))?)?;
    Ok(fs::write(stage.join("__wasm_split.js"), links)?)
}

/// The parts are gzipped, and in the single file they have no address to be fetched from.
fn through_our_loader(links: &str) -> Result<String> {
    let mut links = replace_once(links, "console.error(e);", "")?;
    for (theirs, ours) in [
        (r#"fetch(new URL("./"#, r#"bytes(("parts/"#),
        (", import.meta.url))", "))"),
        ("instantiateStreaming(src,", "instantiate(await src,"),
    ] {
        ensure!(links.contains(theirs), "wasm-split no longer writes {theirs}");
        links = links.replace(theirs, ours);
    }
    Ok(format!("import {{ bytes }} from \"loader/assets.js\";\n{links}"))
}

/// Each of `files` is an asset's name and its module's path. Returns the names with the gzip data.
fn optimize_and_compress(
    shell: &Shell,
    files: &[(String, PathBuf)],
) -> Result<Vec<(String, Vec<u8>)>> {
    shell
        .command("node crates/xtask/optimize-wasm.js")
        .args(files.iter().map(|(_, path)| path))
        .run()?;

    // Zopfli writes ordinary gzip, a few percent smaller. More iterations gain almost nothing.
    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
    let compress = |(name, path): &(String, PathBuf)| {
        let mut gzip_data = Vec::new();
        zopfli::compress(options, zopfli::Format::Gzip, &fs::read(path)?[..], &mut gzip_data)?;
        Ok((name.clone(), gzip_data))
    };
    files.iter().map(compress).collect()
}
