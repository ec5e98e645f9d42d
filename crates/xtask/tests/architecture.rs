//! Checks the rules of ARCHITECTURE.md that the compiler does not.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

/// The crates that have generic code. The engine is a library of games, which its root lists.
const SOURCE_ROOTS: [&str; 5] =
    ["src", "crates/formats/src", "crates/session/src", "crates/lms/src", "crates/classroom/src"];
const MAX_FILES_NAMING_A_GAME: usize = 8;

type ModulePath = Vec<String>;
type Graph = BTreeMap<ModulePath, BTreeSet<ModulePath>>;

/// Returns each Rust file under `root`, by its path relative to `root`, without comments and tests.
fn read_sources(root: &str) -> BTreeMap<PathBuf, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(root);
    let ignored = Regex::new(r"(?m)^\s*//.*|#\[cfg\(test\)\](?s:.*)").unwrap();
    let (mut sources, mut pending) = (BTreeMap::new(), vec![root.clone()]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let code = ignored.replace_all(&fs::read_to_string(&path).unwrap(), "").into_owned();
            sources.insert(path.strip_prefix(&root).unwrap().into(), code);
        }
    }
    sources
}

fn to_module_path(file: &Path) -> ModulePath {
    let names = file.with_extension("");
    let names = names.iter().map(|name| name.to_string_lossy().into_owned());
    names.filter(|name| !["mod", "lib", "main"].contains(&name.as_str())).collect()
}

/// Maps each module to those that it imports from. A parent's re-exports count as imports.
fn build_import_graph(sources: &BTreeMap<PathBuf, String>) -> Graph {
    let import = Regex::new(r"\buse (\w+(?:::\w+)*)(?:::\{([^;]*)\})?").unwrap();
    let modules: BTreeSet<_> = sources.keys().map(|file| to_module_path(file)).collect();
    let mut graph = Graph::new();
    for (file, code) in sources {
        let module = to_module_path(file);
        let imports = graph.entry(module.clone()).or_default();
        for captures in import.captures_iter(code) {
            let items = captures.get(2).map_or("", |items| items.as_str());
            for item in items.trim_end().trim_end_matches(',').split(',') {
                let mut target = module.clone();
                for name in captures[1].split("::").chain(item.trim().split("::")) {
                    match name {
                        "crate" => target.clear(),
                        "super" => _ = target.pop(),
                        "self" => {}
                        name => target.push(name.into()),
                    }
                }
                while !modules.contains(&target) && target.pop().is_some() {}
                imports.extend((target != module).then_some(target));
            }
        }
    }
    graph
}

/// Returns the modules that are on a cycle, or between two.
fn find_cyclic_modules(mut graph: Graph) -> Vec<String> {
    loop {
        let previous = graph.clone();
        graph.retain(|module, imports| {
            imports.iter().any(|target| previous.contains_key(target))
                && previous.values().any(|imports| imports.contains(module))
        });
        if graph.len() == previous.len() {
            return graph.keys().map(|module| module.join("::")).collect();
        }
    }
}

#[test]
fn mutual_imports_are_reported_as_a_cycle() {
    let sources = [
        ("lib.rs", "use self::first::A;"),
        ("first.rs", "use crate::{nested::second::B, third};"),
        ("nested/mod.rs", ""),
        ("nested/second.rs", "use super::super::first::A;"),
        ("third.rs", ""),
    ];
    let sources = sources.map(|(file, code)| (file.into(), code.into())).into();
    assert_eq!(find_cyclic_modules(build_import_graph(&sources)), ["first", "nested::second"]);
}

#[test]
fn no_crate_has_a_module_cycle() {
    let cycles = SOURCE_ROOTS
        .map(|root| (root, find_cyclic_modules(build_import_graph(&read_sources(root)))));
    assert!(cycles.iter().all(|(_, modules)| modules.is_empty()), "{cycles:?}");
}

#[test]
fn at_most_eight_other_files_name_each_game() {
    let games =
        read_sources("src/games").into_keys().filter_map(|it| it.parent().map(to_module_path));
    let games: BTreeSet<String> = games.filter_map(|path| path.into_iter().next()).collect();
    assert!(games.contains("race"));
    let list_files = |game: &String| {
        // Its module in a path, a type or variant with its name, or its route as a string.
        let type_name = game[..1].to_uppercase() + &game[1..];
        let pattern = format!(r#"\b{game}::|(::|mod ){game}\b|\b{type_name}|"{game}["?]"#);
        let mention = Regex::new(&pattern).unwrap();
        let mut files = vec!["crates/engine/src/lib.rs".to_owned()];
        for root in SOURCE_ROOTS {
            for (file, code) in read_sources(root) {
                if !to_module_path(&file).contains(game) && mention.is_match(&code) {
                    files.push(format!("{root}/{}", file.display()));
                }
            }
        }
        (game.clone(), files)
    };
    let files: BTreeMap<_, _> = games.iter().map(list_files).collect();
    println!("{files:#?}");
    assert!(files.values().all(|files| files.len() <= MAX_FILES_NAMING_A_GAME));
}

#[test]
fn the_app_never_reads_a_test_id() {
    let read = Regex::new(r#"\[data-testid|"data-testid""#).unwrap();
    for (file, code) in read_sources("src") {
        assert!(!read.is_match(&code), "{} reads data-testid", file.display());
    }
}
