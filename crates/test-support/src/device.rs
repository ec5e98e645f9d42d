//! A device whose time and storage a test can set and inspect. Tabs share one by borrowing it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::LazyLock;

use on_target_engine::letters::Dictionary;
use on_target_session::{Device, ErasureScope, Warning};

pub static DICTIONARY: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::read(include_str!("../../../public/words/words.txt")).unwrap());

pub const TODAY: &str = "2027-03-09";
pub const MINUTE_MS: u64 = 60_000;
pub const DAY_MS: u64 = 24 * 60 * MINUTE_MS;

pub struct FakeDevice {
    pub time_ms: Cell<u64>,
    pub today: Cell<&'static str>,
    pub has_dictionary: Cell<bool>,
    pub is_full: Cell<bool>,
    pub has_decimal_comma: bool,
    pub storage: RefCell<BTreeMap<String, String>>,
    /// What was written while the storage was full.
    pub pending_writes: RefCell<BTreeMap<String, String>>,
    pub warnings: RefCell<Vec<Warning>>,
    pub erasure_count: Cell<u32>,
    pub seed_count: Cell<u32>,
    #[cfg(feature = "lms")]
    pub lms: Option<crate::lms::FakeLms>,
    #[cfg(feature = "lms")]
    pub page_path: Cell<&'static str>,
}

impl FakeDevice {
    pub fn new() -> Self {
        Self {
            time_ms: Cell::new(1_798_192_800_000),
            today: Cell::new(TODAY),
            has_dictionary: Cell::new(true),
            is_full: Cell::new(false),
            has_decimal_comma: false,
            storage: RefCell::default(),
            pending_writes: RefCell::default(),
            warnings: RefCell::default(),
            erasure_count: Cell::new(0),
            seed_count: Cell::new(0),
            #[cfg(feature = "lms")]
            lms: None,
            #[cfg(feature = "lms")]
            page_path: Cell::new("/course/index.html"),
        }
    }

    /// `records` are pairs of a key and a value.
    pub fn with_records(records: &[(&str, &str)]) -> Self {
        let records = records.iter().map(|&(key, value)| (key.into(), value.into()));
        Self { storage: RefCell::new(records.collect()), ..Self::new() }
    }

    pub fn advance_time(&self, duration_ms: u64) {
        self.time_ms.update(|time_ms| time_ms + duration_ms);
    }
}

impl Default for FakeDevice {
    fn default() -> Self {
        Self::new()
    }
}

impl Device for FakeDevice {
    fn get_time_ms(&self) -> u64 {
        self.time_ms.get()
    }

    fn get_today(&self) -> String {
        self.today.get().into()
    }

    fn format_date(&self, time_ms: u64) -> String {
        format!("2026-12-{:02}", (time_ms / DAY_MS).saturating_sub(20_787))
    }

    fn generate_seed(&self) -> String {
        format!("fresh{}", self.seed_count.replace(self.seed_count.get() + 1))
    }

    fn get_dictionary(&self) -> Option<&Dictionary> {
        self.has_dictionary.get().then(|| &*DICTIONARY)
    }

    fn has_decimal_comma(&self) -> bool {
        self.has_decimal_comma
    }

    fn get_item(&self, key: &str) -> Option<String> {
        self.pending_writes.borrow().get(key).or(self.storage.borrow().get(key)).cloned()
    }

    fn set_item(&self, key: &str, value: &str) {
        self.pending_writes.borrow_mut().remove(key);
        let destination = if self.is_full.get() { &self.pending_writes } else { &self.storage };
        destination.borrow_mut().insert(key.into(), value.into());
    }

    fn is_write_pending(&self, key: &str) -> bool {
        self.pending_writes.borrow().contains_key(key)
    }

    fn remove_item(&self, key: &str) {
        self.pending_writes.borrow_mut().remove(key);
        self.storage.borrow_mut().remove(key);
    }

    fn list_keys(&self) -> Vec<String> {
        let mut items = self.storage.borrow().clone();
        items.extend(self.pending_writes.borrow().clone());
        items.into_keys().collect()
    }

    fn announce_erasure(&self, _: ErasureScope) {
        self.erasure_count.update(|count| count + 1);
    }

    fn count_erasures(&self) -> u32 {
        self.erasure_count.get()
    }

    fn report_warning(&self, warning: Warning) {
        self.warnings.borrow_mut().push(warning);
    }
}
