//! Generates a Rust item for each English message. `xtask` packs the messages' text.

use std::path::{Path, PathBuf};
use std::{env, error::Error, fs};

use on_target_i18n::compile::{compile_messages, generate_rust_items};
use on_target_i18n::sources::{Download, read_sources};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales/en");
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        let linker_arguments: &[&str] = match env::var("PROFILE")?.as_str() {
            // wasm-split builds its call graph from the relocations.
            "release" => &["--emit-relocs"],
            // Function names are two thirds of an unoptimised module, and slow every rebuild.
            _ => &["--strip-all", "--keep-section=target_features"],
        };
        linker_arguments.iter().for_each(|argument| println!("cargo::rustc-link-arg={argument}"));
    }
    let messages = compile_messages(&read_sources(Path::new("locales/en"), &Download::APP)?)?;
    let output_path = PathBuf::from(env::var("OUT_DIR")?).join("messages.rs");
    Ok(fs::write(output_path, generate_rust_items(&messages))?)
}
