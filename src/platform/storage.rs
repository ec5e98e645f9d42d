//! The browser's key-value storage, which may be blocked or full.
//!
//! A value that `localStorage` rejects becomes a pending write, which lasts until the tab closes.

use leptos::{ev, prelude::*};
use web_sys::{Storage, StorageEvent};

use super::events::listen;

/// Sites can share an origin, so every key has this prefix.
const RECORD_PREFIX: &str = "on-target/";
/// The prefix of tab values, which share `sessionStorage` with pending writes.
const TAB_VALUE_PREFIX: &str = "on-target-tab/";

/// Takes a key and its new value, which is `None` for a removal.
pub type WriteObserver = Callback<(String, Option<String>)>;

#[derive(Clone, Copy, Default)]
pub struct RecordStorage {
    /// The pending writes that `sessionStorage` rejected too.
    memory_writes: StoredValue<Vec<(String, String)>>,
    write_observer: StoredValue<Option<WriteObserver>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WriteOutcome {
    Persisted,
    /// Storage is full, so the write is pending.
    Full,
    /// Storage is unavailable, so the write is pending.
    Blocked,
}

impl RecordStorage {
    /// Returns the pending value of `key`, or else its persisted value.
    pub fn get_value(self, key: &str) -> Option<String> {
        self.get_pending_value(key).or_else(|| get_persisted_value(key))
    }

    pub fn get_pending_value(self, key: &str) -> Option<String> {
        let writes = self.memory_writes.read_value();
        let write = writes.iter().find(|(pending_key, _)| pending_key == key);
        write.map(|(_, value)| value.clone()).or_else(|| read_record(get_session_storage(), key))
    }

    /// A failed write leaves the persisted value unchanged.
    pub fn set_value(self, key: &str, value: &str) -> WriteOutcome {
        let write_to = |storage: Option<Storage>| {
            storage.is_some_and(|it| it.set_item(&format!("{RECORD_PREFIX}{key}"), value).is_ok())
        };
        self.notify_observer(key, Some(value));
        self.discard_pending_write(key);
        if write_to(get_local_storage()) {
            return WriteOutcome::Persisted;
        }
        if !write_to(get_session_storage()) {
            self.memory_writes.write_value().push((key.to_owned(), value.to_owned()));
        }
        if is_storage_available() { WriteOutcome::Full } else { WriteOutcome::Blocked }
    }

    pub fn remove_value(self, key: &str) {
        self.notify_observer(key, None);
        self.discard_pending_write(key);
        remove_record(get_local_storage(), key);
    }

    pub fn list_keys(self) -> Vec<String> {
        let pending_keys = self.list_pending_keys();
        let mut persisted_keys = list_record_keys(get_local_storage());
        persisted_keys.retain(|key| !pending_keys.contains(key));
        [pending_keys, persisted_keys].concat()
    }

    pub fn list_pending_keys(self) -> Vec<String> {
        let mut keys = list_record_keys(get_session_storage());
        keys.extend(self.memory_writes.read_value().iter().map(|(key, _)| key.clone()));
        keys
    }

    pub fn discard_pending_write(self, key: &str) {
        self.memory_writes.write_value().retain(|(pending_key, _)| pending_key != key);
        remove_record(get_session_storage(), key);
    }

    /// Calls `observer` for each later write or removal in this tab.
    pub fn set_write_observer(self, observer: WriteObserver) {
        self.write_observer.set_value(Some(observer));
    }

    fn notify_observer(self, key: &str, value: Option<&str>) {
        if let Some(observer) = self.write_observer.get_value() {
            observer.try_run((key.to_owned(), value.map(str::to_owned)));
        }
    }
}

pub fn is_storage_available() -> bool {
    get_local_storage().is_some()
}

/// Returns the value of `key` in `localStorage`, even if a later write is pending.
pub fn get_persisted_value(key: &str) -> Option<String> {
    read_record(get_local_storage(), key)
}

/// Returns a value that only this tab stores, and that survives a reload.
pub fn get_tab_value(key: &str) -> Option<String> {
    get_session_storage()?.get_item(&format!("{TAB_VALUE_PREFIX}{key}")).ok()?
}

pub fn set_tab_value(key: &str, value: Option<&str>) {
    let Some(storage) = get_session_storage() else { return };
    let key = format!("{TAB_VALUE_PREFIX}{key}");
    _ = match value {
        Some(value) => storage.set_item(&key, value),
        None => storage.remove_item(&key),
    };
}

/// What another tab or site has done to `localStorage`.
pub enum StorageChange {
    RecordWritten(String),
    RecordRemoved(String),
    Cleared,
    /// It changed a key that is not the app's.
    Unrelated,
}

pub fn listen_for_storage_changes(handler: impl Fn(StorageChange) + 'static) {
    listen(&window(), ev::storage, move |event| _ = classify_change(&event).map(&handler));
}

fn classify_change(event: &StorageEvent) -> Option<StorageChange> {
    // Frames of one page share `sessionStorage`, whose events say nothing of persisted records.
    if event.storage_area().is_some_and(|area| Some(area) == get_session_storage()) {
        return None;
    }
    let Some(key) = event.key() else { return Some(StorageChange::Cleared) };
    Some(match (key.strip_prefix(RECORD_PREFIX), event.new_value()) {
        (Some(key), Some(_)) => StorageChange::RecordWritten(key.into()),
        (Some(key), None) => StorageChange::RecordRemoved(key.into()),
        (None, _) => StorageChange::Unrelated,
    })
}

fn read_record(storage: Option<Storage>, key: &str) -> Option<String> {
    storage?.get_item(&format!("{RECORD_PREFIX}{key}")).ok()?
}

fn remove_record(storage: Option<Storage>, key: &str) {
    if let Some(storage) = storage {
        _ = storage.remove_item(&format!("{RECORD_PREFIX}{key}"));
    }
}

fn list_record_keys(storage: Option<Storage>) -> Vec<String> {
    let Some(storage) = storage else { return Vec::new() };
    let get_key = |index| Some(storage.key(index).ok()??.strip_prefix(RECORD_PREFIX)?.to_owned());
    (0..storage.length().unwrap_or(0)).filter_map(get_key).collect()
}

fn get_local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn get_session_storage() -> Option<Storage> {
    window().session_storage().ok()?
}
