//! The parts of a class's record that are handled without decoding a submission. The first download
//! includes this module, so it must reach no game.

use std::collections::BTreeSet;

use on_target_formats::save::{RecordError, decode_record, encode_record};

/// The field that lists the submissions, separated by commas.
pub(crate) const SUBMISSIONS_FIELD: &str = "work";

/// Returns `base` with the submissions that only `other` has appended.
pub(crate) fn merge_class_records(base: &str, other: &str) -> Result<String, RecordError> {
    let (mut fields, other_fields) = (decode_record(base)?, decode_record(other)?);
    let mut seen = BTreeSet::new();
    let submissions: Vec<&str> = [&fields, &other_fields]
        .into_iter()
        .filter_map(|fields| fields.get(SUBMISSIONS_FIELD))
        .flat_map(|list| list.split(','))
        .filter(|&submission| seen.insert(submission))
        .collect();
    fields.set(SUBMISSIONS_FIELD, &submissions.join(","));
    Ok(encode_record(&fields))
}
