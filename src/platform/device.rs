//! The browser as a [`Device`].

use leptos::{ev, prelude::*};
use on_target_classroom::pending_writes::merge_with_stored;
use on_target_engine::letters::Dictionary;
use on_target_formats::link::derive_next_seed;
use on_target_session::ErasureScope;
use on_target_session::{Device, Warning};

use super::erasure::ErasureChannel;
use super::events::{listen, set_interval};
use super::storage::{
    RecordStorage, StorageChange, WriteOutcome, get_persisted_value, is_storage_available,
    listen_for_storage_changes,
};
use super::word_list::WordList;
use super::{intl, time};

/// No event reports that another script in this tab, or the browser, has freed storage.
const WRITE_RETRY_INTERVAL_MS: u32 = 2000;

/// Reading a record through it is tracked, so a view that reads one is updated when it changes.
#[derive(Clone, Copy)]
pub struct BrowserDevice {
    pub storage: RecordStorage,
    pub erasures: ErasureChannel,
    word_list: WordList,
    /// It does not notify for a write of a game's record, which changes with every second of a
    /// clock and which only its session reads.
    records_changed: Trigger,
    is_storage_full: RwSignal<bool>,
    reported_warnings: StoredValue<Vec<Warning>>,
    on_warning: Callback<Warning>,
}

pub fn use_device() -> BrowserDevice {
    expect_context()
}

impl BrowserDevice {
    /// Starts following other tabs and retrying pending writes. `on_warning` receives each distinct
    /// warning once.
    pub fn new(word_list: WordList, on_warning: Callback<Warning>) -> Self {
        let device = Self {
            storage: RecordStorage::default(),
            erasures: ErasureChannel::new(),
            word_list,
            records_changed: Trigger::new(),
            is_storage_full: RwSignal::new(false),
            reported_warnings: StoredValue::default(),
            on_warning,
        };
        listen_for_storage_changes(move |change| device.handle_storage_change(change));
        listen(&window(), ev::pagehide, move |_| device.retry_pending_writes());
        Effect::new(move || {
            if device.is_storage_full() {
                set_interval(WRITE_RETRY_INTERVAL_MS, move || device.retry_pending_writes());
            }
        });
        device.erasures.connect(move |scope| device.discard_pending_writes(scope));
        device.retry_pending_writes();
        device
    }

    /// Returns whether any write is pending for lack of space, and would be lost with this tab.
    pub fn is_storage_full(self) -> bool {
        self.is_storage_full.get()
    }

    pub fn retry_pending_writes(self) {
        self.storage.list_pending_keys().iter().for_each(|key| self.retry_pending_write(key));
        self.update_full_status();
    }

    /// Calls `callback` whenever something other than this page may have changed or removed a record.
    pub fn on_external_change(self, callback: impl Fn() + Copy + 'static) {
        listen_for_storage_changes(move |change| {
            if matches!(change, StorageChange::RecordRemoved(_)) {
                callback();
            }
        });
        self.on_external_write(callback);
    }

    /// As [`Self::on_external_change`], for a screen that rewrites its record if that is missing. It
    /// omits single removals, which arrive before the erasure that they belong to.
    pub fn on_external_write(self, callback: impl Fn() + Copy + 'static) {
        listen_for_storage_changes(move |change| {
            if matches!(change, StorageChange::RecordWritten(_) | StorageChange::Cleared) {
                callback();
            }
        });
        // A page that is restored from the back-forward cache has missed storage events.
        listen(&window(), ev::pageshow, move |_| callback());
        self.erasures.on_erasure(move |_| callback());
    }

    fn handle_storage_change(self, change: StorageChange) {
        match &change {
            StorageChange::RecordWritten(key) => self.retry_pending_write(key),
            StorageChange::RecordRemoved(key) => self.storage.discard_pending_write(key),
            StorageChange::Cleared | StorageChange::Unrelated => {}
        }
        if let StorageChange::RecordWritten(key) | StorageChange::RecordRemoved(key) = &change
            && (!is_game_key(key) || self.storage.get_value(key).is_none())
        {
            self.records_changed.notify();
        }
        self.retry_pending_writes();
    }

    /// Another tab may have written `key` since, and its storage event may not have arrived yet.
    fn retry_pending_write(self, key: &str) {
        let Some(pending) = self.storage.get_pending_value(key) else { return };
        let merged = match get_persisted_value(key) {
            Some(stored) => merge_with_stored(key, &pending, &stored),
            None => Some(pending),
        };
        match merged {
            Some(record) => _ = self.storage.set_value(key, &record),
            None => self.storage.discard_pending_write(key),
        }
    }

    fn discard_pending_writes(self, scope: ErasureScope) {
        for key in self.storage.list_pending_keys().iter().filter(|key| scope.contains_key(key)) {
            self.storage.discard_pending_write(key);
        }
        self.retry_pending_writes();
        self.records_changed.notify();
    }

    fn update_full_status(self) {
        let is_full = is_storage_available() && !self.storage.list_pending_keys().is_empty();
        if self.is_storage_full.get_untracked() != is_full {
            self.is_storage_full.set(is_full);
            self.records_changed.notify();
        }
    }
}

impl Device for BrowserDevice {
    fn get_time_ms(&self) -> u64 {
        time::get_now_ms()
    }

    fn get_today(&self) -> String {
        time::get_today()
    }

    fn format_date(&self, time_ms: u64) -> String {
        time::format_local_date(time_ms)
    }

    fn generate_seed(&self) -> String {
        derive_next_seed(&getrandom::u64().unwrap_or_default().to_string())
    }

    fn get_dictionary(&self) -> Option<&Dictionary> {
        self.word_list.get_dictionary_untracked()
    }

    fn has_decimal_comma(&self) -> bool {
        intl::has_decimal_comma()
    }

    fn get_item(&self, key: &str) -> Option<String> {
        self.records_changed.track();
        self.storage.get_value(key)
    }

    fn set_item(&self, key: &str, value: &str) {
        match self.storage.set_value(key, value) {
            WriteOutcome::Persisted => self.retry_pending_writes(),
            WriteOutcome::Full => self.update_full_status(),
            WriteOutcome::Blocked => {}
        }
        if !is_game_key(key) {
            self.records_changed.notify();
        }
    }

    fn is_write_pending(&self, key: &str) -> bool {
        self.records_changed.track();
        self.storage.get_pending_value(key).is_some()
    }

    fn remove_item(&self, key: &str) {
        self.storage.remove_value(key);
        self.update_full_status();
        self.records_changed.notify();
    }

    fn list_keys(&self) -> Vec<String> {
        self.records_changed.track();
        self.storage.list_keys()
    }

    fn announce_erasure(&self, scope: ErasureScope) {
        self.erasures.announce_erasure(scope);
    }

    fn count_erasures(&self) -> u32 {
        self.erasures.count_erasures()
    }

    fn report_warning(&self, warning: Warning) {
        if !self.reported_warnings.read_value().contains(&warning) {
            self.reported_warnings.write_value().push(warning.clone());
            self.on_warning.run(warning);
        }
    }
}

fn is_game_key(key: &str) -> bool {
    key.starts_with("game/") || key.starts_with("activity/")
}
