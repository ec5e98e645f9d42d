//! Writes the files that a teacher is given to target/package/.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::build::{self, Profile};
use crate::pack::files_under;
use crate::shell::say;

const OUTPUT_DIRECTORY: &str = "target/package";

pub fn write_packages() -> Result<()> {
    build::site(Profile::Release)?;
    let output_directory = Path::new(OUTPUT_DIRECTORY);
    fs::create_dir_all(output_directory)?;
    fs::write(output_directory.join("on-target-site.zip"), zip_directory(Path::new("dist"))?)?;
    fs::copy("dist/on-target.html", output_directory.join("on-target.html"))?;
    say(&format!("Wrote on-target-site.zip and on-target.html to {OUTPUT_DIRECTORY}/"));
    Ok(())
}

/// The contents of `directory` go at the root of the archive, where hosts expect `index.html`.
fn zip_directory(directory: &Path) -> Result<Vec<u8>> {
    // A fixed date makes the archive reproducible.
    let date = UtcDateTime::from_components(2026, 1, 1, 0, 0, 0, 0).context("invalid date")?;
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for path in files_under(directory)? {
        let (mut entry, config) = (archive.new_file(path.as_str()))
            .compression_method(CompressionMethod::DEFLATE)
            .last_modified(date)
            .unix_permissions(0o100_644)
            .start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::best()));
        writer.write_all(&fs::read(directory.join(&path))?)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(archive.finish()?)
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use flate2::read::DeflateDecoder;
    use rawzip::ZipArchive;

    use super::*;

    #[test]
    fn archive_holds_every_file_under_its_relative_path() {
        let directory = Path::new("../../loader");
        let archive = ZipArchive::from_slice(zip_directory(directory).unwrap()).unwrap();
        let mut paths = Vec::new();
        for header in archive.entries().map(Result::unwrap) {
            let path = str::from_utf8(header.file_path().as_bytes()).unwrap().to_owned();
            let entry = archive.get_entry(header.wayfinder()).unwrap();
            let mut contents = Vec::new();
            let mut reader = entry.verifying_reader(DeflateDecoder::new(entry.data()));
            reader.read_to_end(&mut contents).unwrap();
            assert_eq!(contents, fs::read(directory.join(&path)).unwrap(), "{path}");
            paths.push(path);
        }
        assert_eq!(paths, files_under(directory).unwrap());
    }
}
