//! Erasing records on request. A teacher's records are erased only with everything else.

use crate::device::{Device, ErasureScope};
use crate::records::{BOARD_PREFIX, CLASS_PREFIX, DRAFT_PREFIX};

/// The teacher's records that [`ErasureScope::Everything`] would remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeacherRecords {
    pub class_count: usize,
    pub draft_count: usize,
}

impl ErasureScope {
    pub fn contains_key(self, key: &str) -> bool {
        let teacher_prefixes = [CLASS_PREFIX, DRAFT_PREFIX, BOARD_PREFIX];
        self == Self::Everything || !teacher_prefixes.iter().any(|prefix| key.starts_with(prefix))
    }
}

pub fn erase_records(scope: ErasureScope, device: &dyn Device) {
    let keys = device.list_keys();
    keys.iter().filter(|key| scope.contains_key(key)).for_each(|key| device.remove_item(key));
    device.announce_erasure(scope);
}

pub fn count_teacher_records(device: &dyn Device) -> TeacherRecords {
    let keys = device.list_keys();
    let count_keys = |prefix| keys.iter().filter(|key| key.starts_with(prefix)).count();
    TeacherRecords { class_count: count_keys(CLASS_PREFIX), draft_count: count_keys(DRAFT_PREFIX) }
}
