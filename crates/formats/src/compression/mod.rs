//! Deflate, with a preset dictionary of the phrases that most payloads contain.

use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

use crate::DecodeError;

/// Part of version 1: one changed byte would corrupt existing submissions.
const PHRASES: &[u8] = include_bytes!("phrases.txt");

pub fn compress_bytes(bytes: &[u8]) -> Vec<u8> {
    let mut deflater = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(9, -15, 0)));
    compress_to_output(&mut deflater, PHRASES, TDEFLFlush::Sync, |_| true);
    let mut compressed = Vec::new();
    compress_to_output(&mut deflater, bytes, TDEFLFlush::Finish, |chunk| {
        compressed.extend_from_slice(chunk);
        true
    });
    compressed
}

pub fn decompress_bytes(compressed: &[u8], max_length: usize) -> Result<Vec<u8>, DecodeError> {
    // Nearly every payload fits the first buffer, which is far quicker to zero.
    for capacity in [4096, max_length + 1] {
        let mut bytes = PHRASES.to_vec();
        bytes.resize(PHRASES.len() + capacity, 0);
        let (status, _, length) = decompress(
            &mut Box::<DecompressorOxide>::default(),
            compressed,
            &mut bytes,
            PHRASES.len(),
            TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
        );
        match status {
            TINFLStatus::Done if length <= max_length => {
                return Ok(bytes[PHRASES.len()..][..length].to_vec());
            }
            TINFLStatus::Done | TINFLStatus::HasMoreOutput => {}
            _ => return Err(DecodeError::Corrupt),
        }
    }
    Err(DecodeError::TooLarge)
}
