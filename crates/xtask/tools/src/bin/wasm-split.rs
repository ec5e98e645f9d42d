//! `wasm-split INPUT OUTPUT_DIRECTORY` splits a module at its lazy functions. The main module keeps
//! the file name of INPUT, and the linking script imports the bindings of the same name.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use pico_args::Arguments;
use wasm_split_cli_support::{Options, transform};

fn main() -> Result<()> {
    let mut arguments = Arguments::from_env();
    let input_path: PathBuf = arguments.free_from_str()?;
    let output_directory: PathBuf = arguments.free_from_str()?;
    let stem = input_path.file_stem().context("INPUT has no file name")?.display();
    let main_path = output_directory.join(format!("{stem}.wasm"));
    let bindings_path = format!("./{stem}.js");

    let module = fs::read(&input_path)?;
    let mut options = Options::new(&module);
    options.output_dir = &output_directory;
    options.main_out_path = &main_path;
    options.main_module = &bindings_path;
    transform(options).map(drop).map_err(|error| anyhow!("{error:#}"))
}
