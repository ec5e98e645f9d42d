use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// The usual CRC-32, without a table, which would not compress in the download.
pub(crate) fn crc32(bytes: &[u8]) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}
