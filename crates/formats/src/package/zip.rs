use std::io::{self, Write};

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, Crc32Option, ZipArchive, ZipArchiveWriter};

use crate::checksum::crc32;

const COMPRESSION_LEVEL: u8 = 6;

/// An archive of named texts. `None` unless it reads back as exactly those texts.
pub(super) fn create_zip(files: &[(&str, String)]) -> Option<Vec<u8>> {
    write_archive(files).filter(|archive| inflates_to(archive, files))
}

/// Sizes follow each file, and Java's streaming reader accepts that only of deflated files.
fn write_archive(files: &[(&str, String)]) -> Option<Vec<u8>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    // Some readers reject an empty date, and a fixed one gives an activity the same bytes each time.
    let date = UtcDateTime::from_components(2026, 1, 1, 0, 0, 0, 0)?;
    for (name, text) in files {
        // With the checksum given, the linker drops the writer's own 16 kB table.
        let checksum = Crc32Option::Custom(crc32(text.as_bytes()));
        let file = archive.new_file(*name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.last_modified(date).crc32(checksum).start().ok()?;
        entry.write_all(&compress_to_vec(text.as_bytes(), COMPRESSION_LEVEL)).ok()?;
        let mut counter = config.wrap(io::sink());
        counter.write(text.as_bytes()).ok().filter(|&count| count == text.len())?;
        entry.finish(counter.finish().ok()?.1).ok()?;
    }
    archive.finish().ok()
}

fn inflates_to(archive: &[u8], files: &[(&str, String)]) -> bool {
    let Ok(archive) = ZipArchive::from_slice(archive) else { return false };
    let mut headers = archive.entries();
    files.iter().all(|(_, text)| {
        let header = headers.next().and_then(Result::ok);
        let entry = header.and_then(|header| archive.get_entry(header.wayfinder()).ok());
        entry.is_some_and(|entry| {
            decompress_to_vec(entry.data()).is_ok_and(|bytes| bytes == text.as_bytes())
        })
    })
}

#[cfg(test)]
mod tests {
    use super::{create_zip, inflates_to};

    #[test]
    fn archive_with_a_corrupt_stream_fails_verification() {
        let files = [("index.html", "On Target ".repeat(50))];
        let mut archive = create_zip(&files).unwrap();
        let stream_offset = 30 + "index.html".len() + usize::from(archive[28]);
        archive[stream_offset + 4] ^= 0x55;
        assert!(!inflates_to(&archive, &files));
    }
}
