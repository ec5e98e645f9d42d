//! Synchronizes one record with other tabs that may have the same game open.

use on_target_formats::link::Query;
use on_target_formats::save::SavedGame;

use crate::device::Device;
use crate::records::RecordSlot;

/// How far ahead another tab's clock may be before this tab reloads the record.
const CLOCK_TOLERANCE_MS: u32 = 2000;

/// Fields that change with time alone.
const TIME_FIELDS: [&str; 3] = ["at", "clock", "since"];

pub struct RecordSynchronizer {
    slot: RecordSlot,
    /// The record as this tab last read or wrote it.
    cached: Option<Query>,
    /// The record has been erased, and must not be written again until a person plays.
    is_suspended: bool,
    /// [`Device::count_erasures`] when the record was opened.
    erasure_count: u32,
}

/// What another tab has done to the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExternalChange {
    Modified,
    Erased,
}

impl RecordSynchronizer {
    pub fn new(
        slot: RecordSlot,
        cached: Option<Query>,
        is_suspended: bool,
        device: &dyn Device,
    ) -> Self {
        Self { slot, cached, is_suspended, erasure_count: device.count_erasures() }
    }

    /// It is called before every input, since a sleeping tab receives no storage events. A record
    /// that has disappeared without an erasure is written again.
    pub fn detect_change(&self, device: &dyn Device) -> Option<ExternalChange> {
        if device.count_erasures() != self.erasure_count {
            // This tab may have written the record again before it was notified of the erasure.
            self.remove_record(device);
            return Some(ExternalChange::Erased);
        }
        match (self.slot.read(device), &self.cached) {
            (None, Some(cached)) => self.slot.write(device, cached.clone()),
            (Some(stored), _) if !self.is_current(&stored) => {
                return Some(ExternalChange::Modified);
            }
            _ => {}
        }
        None
    }

    pub fn resume_writes(&mut self) {
        self.is_suspended = false;
    }

    pub fn is_suspended(&self) -> bool {
        self.is_suspended
    }

    /// Writes nothing unless a field has changed, or the clock has reached another second.
    pub fn save_record(&mut self, device: &dyn Device, fields: Query) {
        let is_unchanged = self.cached.as_ref().is_some_and(|cached| {
            omit_fields(cached, &TIME_FIELDS) == omit_fields(&fields, &TIME_FIELDS)
                && get_clock_ms(cached) / 1000 == get_clock_ms(&fields) / 1000
        });
        if !is_unchanged && !self.is_suspended {
            self.slot.write(device, fields.clone());
            self.cached = Some(fields);
        }
    }

    /// Removes the record, unless another tab has modified it.
    pub fn remove_record(&self, device: &dyn Device) {
        if self.slot.read(device).is_some_and(|stored| self.is_current(&stored)) {
            self.slot.remove(device);
        }
    }

    /// UI state is not compared, since it is not part of the game and each tab has its own.
    fn is_current(&self, stored: &Query) -> bool {
        let get_game =
            |fields| omit_fields(&omit_fields(fields, &TIME_FIELDS), &SavedGame::UI_FIELDS);
        self.cached.as_ref().is_some_and(|cached| {
            get_game(stored) == get_game(cached)
                && get_clock_ms(stored).saturating_sub(CLOCK_TOLERANCE_MS) <= get_clock_ms(cached)
        })
    }
}

fn omit_fields(fields: &Query, names: &[&str]) -> Query {
    let mut fields = fields.clone();
    names.iter().for_each(|name| fields.remove(name));
    fields
}

fn get_clock_ms(fields: &Query) -> u32 {
    fields.get("clock").and_then(|clock| clock.parse().ok()).unwrap_or(0)
}
