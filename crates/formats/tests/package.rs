//! Exported files, and the values that they report.

use std::io::Read;

use flate2::{Crc, bufread::DeflateDecoder};
use on_target_formats::activity::Activity;
use on_target_formats::link::Query;
use on_target_formats::migrations::parse_finished_attempt;
use on_target_formats::package::cmi::{self, Interaction, format_session_time};
use on_target_formats::package::{
    BestResult, Delivery, EmbeddedConfig, SlsLaunch, compute_sls_max_score,
};
use on_target_formats::save::{compute_fingerprint, decode_record, encode_record};

const TAG: &str = r#"<meta name="on-target-baked" content="">"#;

fn create_config(title: &str, delivery: Delivery) -> EmbeddedConfig {
    let activity = Activity::parse(&Query::parse("round=race&round=guess")).unwrap();
    EmbeddedConfig {
        activity: Activity { title: title.into(), ..activity },
        delivery,
        language: None,
    }
}

fn export_bytes(package: &EmbeddedConfig, page: &str) -> Vec<u8> {
    package.create_export(page, &package.activity.title).unwrap().into_bytes().unwrap()
}

/// Reads from the front, as Java's `ZipInputStream` does, so each file must show where it ends.
fn read_zip_stream(mut zip: &[u8]) -> Vec<(String, String)> {
    let mut files = Vec::new();
    while zip.starts_with(b"PK\x03\x04") {
        let field = |at: usize| usize::from(u16::from_le_bytes([zip[at], zip[at + 1]]));
        assert_eq!(field(8), 8, "only a deflated file may leave its size until after it");
        assert!(field(12) & 0x1f > 0 && field(12) & 0x1e0 > 0, "a real day and month");
        let name = String::from_utf8(zip[30..30 + field(26)].to_vec()).unwrap();
        let (data, mut text) = (&zip[30 + field(26) + field(28)..], String::new());
        let mut decoder = DeflateDecoder::new(data);
        decoder.read_to_string(&mut text).unwrap();
        let (rest, mut sum) = (decoder.into_inner(), Crc::new());
        sum.update(text.as_bytes());
        let sizes = [sum.sum(), (data.len() - rest.len()) as u32, text.len() as u32];
        assert_eq!(&rest[..4], b"PK\x07\x08");
        assert_eq!(rest[4..16], sizes.map(u32::to_le_bytes).concat());
        files.push((name, text));
        zip = &rest[16..];
    }
    assert!(zip.starts_with(b"PK\x01\x02"));
    files
}

#[test]
fn streaming_reader_opens_a_package_of_any_length() {
    let package = create_config("5B", Delivery::Scorm);
    let shortest = read_zip_stream(&export_bytes(&package, TAG))[1].1.len();
    for length in [65_534, 65_535, 65_536, 131_070, 900_000] {
        let padding = "x".repeat(length - shortest);
        let files = read_zip_stream(&export_bytes(&package, &format!("{TAG}{padding}")));
        let names: Vec<_> = files.iter().map(|file| file.0.as_str()).collect();
        assert_eq!(names, ["imsmanifest.xml", "index.html"]);
        assert!(files[1].1.len() == length && files[1].1.ends_with(&padding));
    }
}

#[test]
fn embedded_config_round_trips_any_title() {
    for title in ["5B <b>&\"</script> 数学", "&amp;round=race", "100% + '1'", TAG, ""] {
        let package = create_config(title, Delivery::File);
        let page = String::from_utf8(export_bytes(&package, TAG)).unwrap();
        let content = page.split('"').nth(3).unwrap();
        assert!(!content.contains(['<', '>']));
        assert_eq!(EmbeddedConfig::parse(&content.replace("&amp;", "&")), Some(package));
    }
}

#[test]
fn manifest_title_is_valid_xml() {
    let zip = export_bytes(&create_config("<&\u{ffff}>", Delivery::Scorm), TAG);
    assert!(read_zip_stream(&zip)[0].1.contains("<title>&lt;&amp; &gt;</title>"));
}

#[test]
fn file_name_contains_title_in_any_script() {
    let name = |title, delivery| {
        create_config(title, delivery).create_export(TAG, title).unwrap().file_name
    };
    assert_eq!(name("../5B: Friday", Delivery::Sls), "on-target-5b-friday-sls.zip");
    for (title, stem) in [
        ("Révision été", "révision-été"),
        ("数学", "数学"),
        ("கணக்கு 5", "கணக்கு-5"),
        ("a\u{202e}b", "a-b"),
        ("?!", "activity"),
    ] {
        assert_eq!(name(title, Delivery::File), format!("on-target-{stem}.html"));
    }
    assert!(name(&"数".repeat(100), Delivery::Scorm).len() < 255);
}

#[test]
fn page_without_config_tag_produces_no_export() {
    assert!(create_config("", Delivery::File).create_export("<p>Sign in</p>", "").is_none());
}

#[test]
fn fingerprint_is_the_published_crc() {
    assert_eq!(compute_fingerprint("123456789"), "cbf43926");
}

#[test]
fn session_time_uses_scorm_format() {
    let times = [0, 59_999, 3_723_450, u64::MAX].map(format_session_time);
    assert_eq!(times, ["0000:00:00.00", "0000:00:59.99", "0001:02:03.45", "9999:59:59.99"]);
}

#[test]
fn sls_max_score_divides_evenly_and_is_at_most_99() {
    assert_eq!([1, 9, 10, 11, 30].map(compute_sls_max_score), [10, 90, 90, 99, 90]);
    assert!((1..=30).all(
        |n| compute_sls_max_score(n) <= 99 && compute_sls_max_score(n).is_multiple_of(n as u32)
    ));
}

#[test]
fn sls_launch_parses_in_every_encoding() {
    let rest = "agent=%7B%7D&stateId=s&activityId=a";
    let read = |start: &str| SlsLaunch::parse(&format!("{start}&{rest}"));
    let expected = SlsLaunch {
        url: "https://sls.example/x/activities/state?activityId=a&agent=%7B%7D&stateId=s".into(),
        authorization: "Basic a+b=".into(),
    };
    assert_eq!(read("endpoint=https://sls.example/x/&auth=a+b=").as_ref(), Some(&expected));
    assert_eq!(read("endpoint=https://sls.example/x&auth=Basic%20a%2Bb%3D"), Some(expected));
    assert_eq!(read("endpoint=https://sls.example/x"), None);
}

#[test]
fn open_edx_can_read_in_the_manifest_that_a_status_is_reported() {
    assert!(
        read_zip_stream(&export_bytes(&create_config("5B", Delivery::Scorm), TAG))[0]
            .1
            .contains("lesson_status")
    );
}

#[test]
fn long_response_is_truncated_to_255_ascii_characters() {
    let response = "7−2×数".repeat(100);
    let long = Interaction {
        id: "a",
        is_move_sequence: false,
        response: &response,
        percent: 0,
        milliseconds: 0,
    };
    let (element, value) = &long.to_elements(3)[2];
    assert_eq!(element, "cmi.interactions.3.student_response");
    assert_eq!(*value, "7-2*?".repeat(51));
}

#[test]
fn decimal_score_parses_to_hundredths() {
    let scores = ["0", " 50.5", "99.99", "33.3301", "100.000", "4294967295.9", "", "-1", "x"];
    let read = [0, 5050, 9999, 3334, 10_000, u32::MAX].map(Some);
    assert_eq!(scores.map(cmi::parse_hundredths)[..], [&read[..], &[None; 3]].concat());
}

#[test]
fn probe_value_differs_and_is_valid() {
    let near = |score| cmi::create_probe_value(cmi::SCORE, score).unwrap();
    assert_eq!(["0", "1", "100"].map(near), ["0.01", "0.99", "99.99"]);
    let fields = Query::parse("best=50&activity=b3bb1372&round=1&typed=%C3%B7+1");
    let near = cmi::create_probe_value(cmi::SUSPEND_DATA, &encode_record(&fields)).unwrap();
    assert!(near != encode_record(&fields) && near.len() == encode_record(&fields).len());
    assert!(decode_record(&near).unwrap().has_same_settings(&fields));
}

#[test]
fn best_result_round_trips_and_invalid_score_is_ignored() {
    let best = BestResult { score: Some(88), is_complete: true };
    assert_eq!(BestResult::parse("v=1&best=88&done=1&activity=b3bb"), best);
    assert_eq!(BestResult::parse(&encode_record(&best.to_fields())), best);
    assert_eq!(BestResult::parse("v=1&best=101"), BestResult::default());
    assert_eq!(parse_finished_attempt(&Query::parse("marks=200w0")), None);
}
