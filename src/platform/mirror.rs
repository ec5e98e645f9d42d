//! A second copy, in IndexedDB, of the records that carry undelivered SCORM work. Moodle clears its
//! origin's `localStorage` at every login, which is exactly when that work is needed.

use idb::builder::ObjectStoreBuilder;
use idb::{Database, Error, ObjectStore, TransactionMode};
use leptos::prelude::*;
use on_target_session::attempt_keys::is_scorm_key;
use wasm_bindgen::JsValue;

use super::erasure::DATABASE_NAME;
use super::storage::{RecordStorage, WriteObserver};

/// Its keys and values are those of `localStorage`, without the prefix.
const STORE_NAME: &str = "scorm-records";

/// Restores the records that `storage` has lost, and mirrors its later writes. It does neither if
/// `is_still_awaited` returns false once the database has been read.
///
/// # Errors
///
/// IndexedDB may be missing or forbidden.
pub async fn start_mirror(
    storage: RecordStorage,
    is_still_awaited: impl Fn() -> bool,
) -> Result<(), Error> {
    let builder = Database::builder(DATABASE_NAME).version(1);
    let database = builder.add_object_store(ObjectStoreBuilder::new(STORE_NAME)).build().await?;
    let store = open_store(&database, TransactionMode::ReadOnly)?;
    let keys = store.get_all_keys(None, None)?.into_future();
    let records = store.get_all(None, None)?.await?;
    let keys = keys.await?;
    if !is_still_awaited() {
        database.close();
        return Ok(());
    }
    let entries = keys.iter().zip(&records);
    for (key, record) in entries.filter_map(|(key, record)| key.as_string().zip(record.as_string()))
    {
        // A record grows with play, so the longer of two is the later.
        if storage.get_value(&key).is_none_or(|stored| stored.len() < record.len()) {
            storage.set_value(&key, &record);
        }
    }
    let database = StoredValue::new_local(database);
    // An erasure deletes the database, and waits until every connection has closed.
    database.write_value().on_version_change(move |_| _ = database.try_with_value(Database::close));
    storage.set_write_observer(WriteObserver::new(
        move |(key, record): (String, Option<String>)| {
            if is_scorm_key(&key) {
                // After a failure, `localStorage` holds the only copy.
                _ = database
                    .try_with_value(|database| write_record(database, &key, record.as_deref()));
            }
        },
    ));
    Ok(())
}

/// A `record` of `None` is a removal.
fn write_record(database: &Database, key: &str, record: Option<&str>) -> Result<(), Error> {
    let (store, key) = (open_store(database, TransactionMode::ReadWrite)?, JsValue::from(key));
    match record {
        Some(record) => store.put(&record.into(), Some(&key)).map(drop),
        None => store.delete(key).map(drop),
    }
}

fn open_store(database: &Database, mode: TransactionMode) -> Result<ObjectStore, Error> {
    database.transaction(&[STORE_NAME], mode)?.object_store(STORE_NAME)
}
