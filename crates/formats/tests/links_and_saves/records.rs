//! The framing of every record, and the fields of a saved game.

use on_target_formats::link::Query;
use on_target_formats::migrations::parse_win_counts;
use on_target_formats::save::{
    RecordError, SavedGame, compute_fingerprint, decode_record, encode_record,
};

fn create_record() -> String {
    encode_record(&SavedGame { moves: "blue,2,5,1".into(), ..SavedGame::new("5b") }.to_fields())
}

#[test]
fn truncated_or_modified_record_is_corrupt() {
    let record = create_record();
    for index in 0..record.len() {
        assert_eq!(decode_record(&record[..index]), Err(RecordError::Corrupt));
        assert_eq!(decode_record(&record[index + 1..]), Err(RecordError::Corrupt));
        for other in (' '..='~').chain(['é']) {
            let changed = format!("{}{other}{}", &record[..index], &record[index + 1..]);
            assert!(changed == record || decode_record(&changed).is_err(), "{changed}");
        }
    }
    for junk in ["null", "{}", "v=1", "v=0&a=b", "v=-1&a=b", "v=1&sum=", &record.repeat(2)] {
        assert_eq!(decode_record(junk), Err(RecordError::Corrupt), "{junk}");
    }
}

#[test]
fn newer_version_is_detected_regardless_of_body() {
    for newer in ["v=2", "v=2&{\"any\":\"shape\"}", &create_record().replacen("v=1", "v=10", 1)] {
        assert_eq!(decode_record(newer), Err(RecordError::UnsupportedVersion), "{newer}");
    }
}

#[test]
fn unknown_fields_are_ignored_and_malformed_fields_are_rejected() {
    let read = |fields| SavedGame::parse(&Query::parse(fields));
    assert_eq!(read("seed=a&at=1&later=x"), Some(SavedGame::new("a")));
    for fields in ["", "moves=1", "seed=a&hints=256", "seed=a&clock=-1"] {
        assert_eq!(read(fields), None, "{fields}");
    }
    assert_eq!(parse_win_counts(&Query::parse("seed=a&blue=x")), None);
}

#[test]
fn value_record_round_trips_any_text() {
    for value in ["on", " Zoë ", "a&sum=0", "&amp;", "%41+", "\n\0", "?x=1", "🎯"] {
        let mut fields = Query::default();
        fields.push("value", value);
        assert!(encode_record(&fields).is_ascii());
        assert_eq!(decode_record(&encode_record(&fields)).unwrap().get("value"), Some(value));
    }
}

#[test]
fn checksum_matches_standard_crc_32() {
    assert_eq!(compute_fingerprint("123456789"), "cbf43926");
}
