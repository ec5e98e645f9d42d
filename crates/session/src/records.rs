//! One record under each key, so that two tabs never overwrite each other's unrelated progress.
//! `docs/stored-data.md` describes them.

use on_target_formats::link::Query;
use on_target_formats::save::{RecordError, decode_record, encode_record};

use crate::device::{Device, Warning};
use crate::saved_games::{GAME_PREFIX, evict_oldest_game};

/// The key prefixes of a teacher's records.
pub const CLASS_PREFIX: &str = "class/";
pub const DRAFT_PREFIX: &str = "draft/";
pub const BOARD_PREFIX: &str = "board/";

/// A key that is safe to write to.
#[derive(Clone, Debug)]
pub struct RecordSlot(String);

impl RecordSlot {
    /// Opens the record under `key`. One that cannot be decoded, or that `is_valid` rejects, is
    /// reported and left unchanged, and a fallback key with a `~` appended is used instead.
    pub fn open(
        device: &dyn Device,
        key: &str,
        is_valid: &mut dyn FnMut(&Query) -> bool,
    ) -> (Self, Option<Query>) {
        let mut key = key.to_owned();
        while let Some(record) = device.get_item(&key) {
            let error = match decode_record(&record) {
                Ok(fields) if is_valid(&fields) => return (Self(key), Some(fields)),
                result => result.err().unwrap_or(RecordError::Corrupt),
            };
            device.report_warning(Warning::UnreadableRecord(error, key.clone()));
            key.push('~');
        }
        (Self(key), None)
    }

    /// A record that has become unreadable has no fields.
    pub fn read(&self, device: &dyn Device) -> Option<Query> {
        device.get_item(&self.0).map(|record| decode_record(&record).unwrap_or_default())
    }

    /// It changes whenever the record does, and needs no decoding.
    pub fn read_checksum(&self, device: &dyn Device) -> Option<String> {
        Some(device.get_item(&self.0)?.rsplit('=').next()?.into())
    }

    pub fn is_write_pending(&self, device: &dyn Device) -> bool {
        device.is_write_pending(&self.0)
    }

    pub fn write(&self, device: &dyn Device, mut fields: Query) {
        if self.0.starts_with(GAME_PREFIX) && device.get_item(&self.0).is_none() {
            evict_oldest_game(device);
        }
        fields.set("at", &device.get_time_ms().to_string());
        device.set_item(&self.0, &encode_record(&fields));
    }

    pub fn remove(&self, device: &dyn Device) {
        device.remove_item(&self.0);
    }
}

pub fn read_record(device: &dyn Device, key: &str) -> Option<Query> {
    RecordSlot::open(device, key, &mut |_| true).1
}

pub fn write_record(device: &dyn Device, key: &str, fields: Query) {
    RecordSlot::open(device, key, &mut |_| true).0.write(device, fields);
}

/// Reads a record that holds one value.
pub fn read_value(device: &dyn Device, key: &str) -> Option<String> {
    Some(read_record(device, key)?.get("value")?.to_owned())
}

pub fn write_value(device: &dyn Device, key: &str, value: &str) {
    let mut fields = Query::default();
    fields.push("value", value);
    write_record(device, key, fields);
}

pub fn read_number(device: &dyn Device, key: &str) -> Option<u32> {
    read_value(device, key)?.parse().ok()
}

/// Stores whichever of `result` and the stored number `select_best` returns.
pub fn update_best(device: &dyn Device, key: &str, result: u32, select_best: fn(u32, u32) -> u32) {
    let best = read_number(device, key).map_or(result, |stored| select_best(stored, result));
    write_value(device, key, &best.to_string());
}
