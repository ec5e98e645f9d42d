//! Concatenates small assets, so that each does not need a request or a compression window.

use std::collections::BTreeMap;

use anyhow::Result;

use super::gunzip;

/// An asset's path and its gzipped content.
pub type Asset = (String, Vec<u8>);

/// The paths of the modules that each lazy chunk loads, by the chunk's name.
pub type ChunkModules = BTreeMap<String, Vec<String>>;

/// In gzipped bytes. Lazy chunks share hundreds of modules that are smaller than this.
const MIN_UNBUNDLED_SIZE: usize = 3000;

/// Returns the entries that locate `assets` in the bundle `bundle_path`, and its content.
pub fn create_bundle(bundle_path: &str, assets: &[&Asset]) -> Result<(Vec<String>, Vec<u8>)> {
    let (mut entries, mut content) = (Vec::new(), Vec::new());
    for (path, gzipped) in assets {
        let bytes = gunzip(gzipped)?;
        let (size, offset) = (bytes.len(), content.len());
        entries.push(format!(
            r#""{path}":{{"size":{size},"bundle":"{bundle_path}","offset":{offset}}}"#
        ));
        content.extend(bytes);
    }
    Ok((entries, content))
}

/// Returns the bundle for `asset`, if it is a small module: that of the lightest chunk that loads
/// it. A light chunk, such as a game, then downloads little that it does not use.
pub fn select_bundle((path, gzipped): &Asset, chunks: &ChunkModules) -> Option<String> {
    let users = chunks.iter().filter(|(_, modules)| modules.contains(path));
    let (name, _) = users.min_by_key(|(_, modules)| modules.len())?;
    (gzipped.len() < MIN_UNBUNDLED_SIZE).then(|| format!("parts/bundle_{name}"))
}

/// Reads the module lists from wasm-split's `linking_script`.
pub fn parse_chunk_modules(linking_script: &str) -> ChunkModules {
    let parse_loader = |code: &str| {
        let name = code.split(' ').next()?;
        let (_, dependencies) = code.split_once(", [")?;
        let modules = dependencies.split(']').next()?.split(", ");
        let paths = modules.filter_map(|it| Some(format!("parts/{}.wasm", it.strip_prefix("__")?)));
        Some((name.to_owned(), paths.collect()))
    };
    linking_script
        .split("export const __wasm_split_load_")
        .skip(1)
        .filter_map(parse_loader)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::{parse_chunk_modules, select_bundle};

    #[test]
    fn small_module_joins_the_lightest_chunk_that_loads_it() {
        let chunks = parse_chunk_modules(
            "export const __wasm_split_load_heavy = load(() => {}\n, [__chunk_1, __chunk_2]));\n\
             export const __wasm_split_load_light = load(() => {}\n, [__chunk_2]));",
        );
        let select = |path: &str, size| select_bundle(&(path.into(), vec![0; size]), &chunks);
        assert_eq!(select("parts/chunk_1.wasm", 10).unwrap(), "parts/bundle_heavy");
        assert_eq!(select("parts/chunk_2.wasm", 10).unwrap(), "parts/bundle_light");
        assert_eq!(select("parts/chunk_2.wasm", 3000), None);
        assert_eq!(select("words/words.txt", 10), None);
    }
}
