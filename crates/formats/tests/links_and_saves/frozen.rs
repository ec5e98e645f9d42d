//! What earlier releases produced. Add to `tests/frozen/`, and never change what is there. The
//! session crate tests the samples that contain moves.

use on_target_formats::save::{RecordError, decode_record, encode_record};

use crate::description::describe_route;
use crate::parse_route;
use crate::snapshot::assert_frozen;

/// The printed form is frozen too, since stored games and attempts are filed under it.
#[test]
fn frozen_links_parse_and_format_unchanged() {
    assert_frozen(include_str!("../frozen/links.txt"), |text| {
        format!(
            "{} | prints as #/{}",
            describe_route(&parse_route(text)).join("; "),
            parse_route(text)
        )
    });
}

#[test]
fn frozen_value_records_decode_and_encode_unchanged() {
    assert_frozen(include_str!("../frozen/facts.txt"), |line| {
        let record = line.split_once(' ').unwrap().1;
        decode_record(record).map_or_else(describe_error, |fields| {
            assert_eq!(encode_record(&fields), record);
            format!("“{}”", fields.get("value").unwrap_or_default())
        })
    });
}

/// In the words of the frozen file.
fn describe_error(error: RecordError) -> String {
    match error {
        RecordError::Corrupt => "damaged".into(),
        RecordError::UnsupportedVersion => "fromnewerversion".into(),
    }
}
