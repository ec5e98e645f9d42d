//! A file of all the records on a device, for when its storage is full. Each line is a key, a tab
//! and a record.

use on_target_formats::save::{RecordError, decode_record};
use on_target_session::Device;
use on_target_session::attempt_keys::is_lms_key;
use on_target_session::records::CLASS_PREFIX;

use crate::class_record::merge_class_records;

const HEADER: &str = "on-target-backup 1";

/// A browser's storage holds about half of this.
pub const MAX_BACKUP_BYTES: usize = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    #[error("the first line is not `{HEADER}`")]
    NotABackup,
    #[error("the backup was written by a newer release")]
    UnsupportedVersion,
    /// With the line number, from 1.
    #[error("line {0} is not a valid record")]
    CorruptLine(usize),
}

/// Includes pending writes. An attempt that belongs to an LMS student is included only if it is
/// pending in this tab, since any other may be another student's.
pub fn create_backup(device: &dyn Device) -> String {
    let format_line = |key: String| {
        let is_included = !is_lms_key(&key) || device.is_write_pending(&key);
        let record =
            device.get_item(&key).filter(|record| is_included && decode_record(record).is_ok())?;
        Some(format!("{key}\t{record}\n"))
    };
    format!(
        "{HEADER}\n{}",
        device.list_keys().into_iter().filter_map(format_line).collect::<String>()
    )
}

/// Adds the records in `text` to `device`, and returns how many changed. Of two records under one
/// key the newer is retained, except that classes are merged.
///
/// # Errors
///
/// Nothing is restored unless every line is valid.
pub fn restore_backup(text: &str, device: &dyn Device) -> Result<usize, RestoreError> {
    let text = text.replace("\r\n", "\n");
    let mut changed_count = 0;
    for (key, restored) in parse_backup(&text)? {
        let record = match device.get_item(key) {
            Some(stored) => merge_records(key, restored, &stored).filter(|new| *new != stored),
            None => Some(restored.into()),
        };
        if let Some(record) = record {
            device.set_item(key, &record);
            changed_count += 1;
        }
    }
    Ok(changed_count)
}

/// Returns each key with its record.
fn parse_backup(text: &str) -> Result<Vec<(&str, &str)>, RestoreError> {
    let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']).map(str::trim).zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.is_empty());
    match lines.next() {
        Some((HEADER, _)) => lines.map(|(line, number)| parse_line(line, number)).collect(),
        Some((line, _)) if line.starts_with("on-target-backup ") => {
            Err(RestoreError::UnsupportedVersion)
        }
        _ => Err(RestoreError::NotABackup),
    }
}

fn parse_line(line: &str, line_number: usize) -> Result<(&str, &str), RestoreError> {
    let (key, record) =
        line.split_once(char::is_whitespace).ok_or(RestoreError::CorruptLine(line_number))?;
    match decode_record(record.trim()) {
        Ok(_) => Ok((key, record.trim())),
        Err(RecordError::Corrupt) => Err(RestoreError::CorruptLine(line_number)),
        Err(RecordError::UnsupportedVersion) => Err(RestoreError::UnsupportedVersion),
    }
}

/// `None` leaves `stored` unchanged, which is required if it cannot be decoded.
fn merge_records(key: &str, restored: &str, stored: &str) -> Option<String> {
    let (restored_fields, stored_fields) =
        (decode_record(restored).ok()?, decode_record(stored).ok()?);
    let [restored_at, stored_at] = [restored_fields, stored_fields]
        .map(|fields| fields.get("at").and_then(|time| time.parse::<u64>().ok()));
    let is_newer = restored_at > stored_at;
    match (restored != stored && key.starts_with(CLASS_PREFIX), is_newer) {
        (true, true) => merge_class_records(restored, stored).ok(),
        (true, false) => merge_class_records(stored, restored).ok(),
        (false, _) => is_newer.then(|| restored.into()),
    }
}
