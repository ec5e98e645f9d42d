//! The part of the `wasm-bindgen` command line that Trunk, `xtask` and the benchmarks use.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use pico_args::Arguments;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut arguments = Arguments::from_env();
    if arguments.contains("--version") {
        // The version is followed by a commit hash when the crate is built in a Git checkout.
        println!("wasm-bindgen {}", wasm_bindgen_shared::version());
        return Ok(());
    }
    let target: String = arguments.value_from_str("--target")?;
    let output_directory: PathBuf = arguments.value_from_str("--out-dir")?;

    let mut bindgen = Bindgen::new();
    match target.as_str() {
        "web" => bindgen.web(true)?,
        "experimental-nodejs-module" => bindgen.nodejs_module(true)?,
        _ => bail!("--target is {target}, but must be web or experimental-nodejs-module"),
    };
    if let Some(name) = arguments.opt_value_from_str::<_, String>("--out-name")? {
        bindgen.out_name(&name);
    }
    bindgen
        .typescript(!arguments.contains("--no-typescript"))
        .demangle(!arguments.contains("--no-demangle"))
        .keep_lld_exports(arguments.contains("--keep-lld-exports"))
        .input_path(arguments.free_from_str::<PathBuf>()?);
    let unused_arguments = arguments.finish();
    ensure!(unused_arguments.is_empty(), "unsupported arguments: {unused_arguments:?}");
    bindgen.generate(output_directory)
}
