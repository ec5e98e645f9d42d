//! Records that did not fit in storage, which one tab keeps in memory until they do. The first
//! download includes this module, so it must reach no game.

use on_target_session::records::CLASS_PREFIX;

use crate::class_record::merge_class_records;

/// Whether losing the record under `key` would lose a mark, a score or a teacher's data.
pub fn is_important_key(key: &str) -> bool {
    !key.starts_with("game/") && !key.starts_with("preference/")
}

/// The record that replaces `pending` after another tab has written `stored` under `key`. `None`
/// means that the pending write is discarded.
pub fn merge_with_stored(key: &str, pending: &str, stored: &str) -> Option<String> {
    if key.starts_with(CLASS_PREFIX)
        && let Ok(merged) = merge_class_records(pending, stored)
    {
        return Some(merged);
    }
    // Any other record grows with play, so the longer one has more progress.
    (stored.len() < pending.len()).then(|| pending.into())
}
