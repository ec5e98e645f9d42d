//! Submissions in the forms in which they really arrive.

use on_target_classroom::results::{
    ImportError, ImportLimitError, ImportQueue, ImportSource, Markbook,
};
use on_target_formats::DecodeError;
use on_target_formats::envelope::{Envelope, scan_envelopes};
use on_target_lms::Launch;
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::METHOD;
use on_target_test_support::students::{create_student_device, import_and_mark, list_rows};

use crate::forging::forge_envelope;

fn create_envelope(student_index: usize) -> String {
    let device = create_student_device(student_index);
    let mut tab = ActivityTab::open(Launch::Standalone, &device);
    tab.submit_text(METHOD);
    tab.submit_as(&format!("Pupil {student_index}"))
}

fn wrap_lines(text: &str, width: usize, separator: &str) -> String {
    let lines: Vec<&str> =
        text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
    lines.join(separator)
}

fn percent_encode(text: &str) -> String {
    let escape = |byte: u8| {
        if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") }
    };
    text.bytes().map(escape).collect()
}

#[test]
fn envelope_is_found_in_any_wrapping_or_escaping() {
    let envelope = create_envelope(1);
    let link = format!("https://school.example/maths/#/replay?work={envelope}");
    let mut texts = vec![
        format!("Here is mine: {link}. Thanks"),
        format!("({link})ABC123"),
        format!("{link}AND MORE"),
        format!("3/9/2027;\"Pupil, 1\";\"{link}\"\r\n"),
        format!("<a href=\"{link}\">my work</a>"),
        format!("https://filter.example/?url={}&data=05%7C01", percent_encode(&link)),
        format!(
            "https://filter.example/?url={}",
            percent_encode(&percent_encode(&wrap_lines(&link, 50, "\r\n")))
        ),
        format!(
            "https://filter.example/v2/url?u=https-3A__school.example_-23_replay-3Fwork-3D{envelope}&d=Dw"
        ),
        wrap_lines(&link.replace('=', "=3D"), 75, "=\r\n"),
        link.to_lowercase(),
        link.chars().flat_map(|letter| [letter, '\0']).collect(),
    ];
    let separators = [
        "\n",
        "\r\n",
        "\r",
        " ",
        "\n> ",
        "\n>> > ",
        "\n&gt; ",
        "\n&amp;gt; ",
        "=\r\n",
        "=20\n",
        "<wbr>",
        "<br/>\n",
        "</span><span style=\"color: red\">",
        "&#10;",
        "&nbsp;",
        "\u{ad}",
        "\u{200b}",
        "-\n",
        "\\n",
        "\\r\\n\\u003e ",
        "%20",
    ];
    for separator in separators {
        texts.extend((1..80).map(|width| wrap_lines(&link, width, separator)));
    }
    for text in texts {
        let found: Vec<_> = scan_envelopes(&text)
            .map(|found| found.envelope.map(|envelope| envelope.as_str().to_owned()))
            .collect();
        assert_eq!(found, [Ok(envelope.clone())], "{text:?}");
    }
}

#[test]
fn changed_or_truncated_envelope_is_rejected() {
    let envelope = create_envelope(1);
    let decode_first = |text: &str| {
        scan_envelopes(text).next().and_then(|found| found.envelope.ok()?.decode().ok())
    };
    // The last character has unused bits.
    for index in 0..envelope.len() - 1 {
        for other in
            ["0", "Z", "x", "O", ""].into_iter().filter(|&other| other != &envelope[index..=index])
        {
            let text =
                format!("#/replay?work={}{other}{}", &envelope[..index], &envelope[index + 1..]);
            assert!(
                decode_first(&text).is_none() && scan_envelopes(&text).next().is_some(),
                "{text}"
            );
        }
    }
    for length in 6..envelope.len() {
        let text = format!("{}… see you", &envelope[..length]);
        assert_eq!(scan_envelopes(&text).next().unwrap().envelope, Err(DecodeError::Truncated));
    }
}

#[test]
fn invalid_envelopes_are_reported_and_the_rest_are_imported() {
    let (truncated, corrupt) = (create_envelope(2), create_envelope(3));
    let middle = corrupt.len() - 20;
    let other = if &corrupt[middle..=middle] == "7" { "8" } else { "7" };
    let text = [
        create_envelope(1),
        truncated[..truncated.len() - 9].into(),
        format!("{}{other}{}", &corrupt[..middle], &corrupt[middle + 1..]),
        forge_envelope('1', "Pupil 4", &format!("H\n\n\nrace\nabc\n{}", "_H,".repeat(70_000))),
        forge_envelope('2', "Pupil 5", "anything"),
        forge_envelope('1', "Pupil 6", "H\n\n\nrace?challenge=1&someday=yes\nabc"),
        forge_envelope('1', "", "G\nrace?challenge=1&seed=a\n_2"),
        create_envelope(8),
        create_envelope(1),
    ];
    let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
    let report = import_and_mark(&mut markbook, &text.join("\n"), &device);
    assert_eq!(list_rows(&markbook), [("Pupil 1".into(), 50), ("Pupil 8".into(), 50)]);
    let mut failures: Vec<_> = report
        .failures
        .iter()
        .map(|failure| (failure.line_number, &*failure.student_name, failure.error.clone()))
        .collect();
    failures.sort_by_key(|failure| failure.0);
    assert_eq!(
        failures,
        [
            (2, "Pupil 2", ImportError::Decode(DecodeError::Truncated)),
            (3, "Pupil 3", ImportError::Decode(DecodeError::Corrupt)),
            (4, "Pupil 4", ImportError::Decode(DecodeError::TooLarge)),
            (5, "Pupil 5", ImportError::Decode(DecodeError::UnsupportedVersion)),
            (6, "Pupil 6", ImportError::Decode(DecodeError::UnsupportedVersion)),
            (7, "", ImportError::SharedGame(Envelope::parse(&text[6]).unwrap())),
        ]
    );
}

#[test]
fn corrupt_copy_of_intact_envelope_is_no_failure() {
    let (intact, other) = (create_envelope(1), create_envelope(2));
    for suffix in ["…", "… Thanks", "\n> 9/3/2027 10:15:22 GMT"] {
        for length in 28..intact.len() - 1 {
            let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
            let mut import_and_count = |text: String| {
                let report = import_and_mark(&mut markbook, &text, &device);
                (report.corrupt_copy_count, report.failures.len())
            };
            let truncated = format!("{}{suffix}", &intact[..length]);
            assert_eq!(import_and_count(format!("{truncated}\n{other}")), (0, 1), "{truncated}");
            assert_eq!(import_and_count(format!("{truncated}\n{intact}")), (1, 0), "{truncated}");
            assert_eq!(import_and_count(truncated), (1, 0));
        }
    }
}

#[test]
fn envelope_is_never_read_past_the_next_marker() {
    let envelope = create_envelope(1);
    let (start, end) = envelope.split_at(60);
    let found: Vec<_> = scan_envelopes(&format!("{start}<a href=\"{envelope}\">{end}"))
        .map(|found| found.envelope.is_ok())
        .collect();
    assert_eq!(found, [false, true]);
    // Reading each of these to the end of the text would take hours.
    for hidden in ["<a ONTRGT1FFFFF>0", "&O;NTRGT1FFFFF"] {
        let text = hidden.repeat(200_000);
        assert_eq!(
            scan_envelopes(&text)
                .filter(|found| found.envelope == Err(DecodeError::Truncated))
                .count(),
            200_000
        );
    }
}

#[test]
fn consecutive_queues_share_one_report() {
    let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
    let other_activity = forge_envelope('1', "Pupil 3", "H\n\n\nrace?challenge=1\nabc");
    let create_truncated = |student_index| create_envelope(student_index)[..70].to_owned();
    let earlier = import_and_mark(
        &mut markbook,
        &[create_envelope(1), create_truncated(2), create_truncated(4)].join("\n"),
        &device,
    );
    let earlier = [create_envelope(4) + &create_envelope(1), other_activity].into_iter().fold(
        earlier,
        |earlier, text| {
            let queue = ImportQueue::from_sources(&[ImportSource::from_text(text)]).unwrap();
            queue.with_earlier_report(earlier).finish(&mut markbook, &device)
        },
    );
    assert_eq!(earlier.added_names, ["Pupil 1", "Pupil 4", "Pupil 3"]);
    assert_eq!(
        (earlier.duplicate_count, earlier.other_assignment_count, earlier.corrupt_copy_count),
        (1, 3, 1)
    );
    assert_eq!(
        earlier.failures.iter().map(|failure| &*failure.student_name).collect::<Vec<_>>(),
        ["Pupil 2"]
    );
}

#[test]
fn file_with_no_envelope_reports_the_cause() {
    let signatures: [&[u8]; 4] =
        [b"%PDF-1.7", b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1", b"Dear all"];
    let texts = signatures.map(|bytes| Some(String::from_utf8_lossy(bytes).into())).into_iter();
    let sources: Vec<_> =
        texts.chain([None]).map(|text| ImportSource { file_name: "a".into(), text }).collect();
    let report = ImportQueue::from_sources(&sources)
        .unwrap()
        .finish(&mut Markbook::default(), &FakeDevice::new());
    let errors: Vec<ImportError> =
        report.failures.iter().map(|failure| failure.error.clone()).collect();
    assert_eq!(
        errors,
        [
            ImportError::BinaryDocument,
            ImportError::BinaryDocument,
            ImportError::BinaryDocument,
            ImportError::NoEnvelope,
            ImportError::UnreadableFile
        ]
    );
}

#[test]
fn import_over_a_limit_adds_nothing() {
    let get_limit_error =
        |text: String| ImportQueue::from_sources(&[ImportSource::from_text(text)]).err();
    let create_envelopes = |count| {
        (0..count)
            .map(|student_index| forge_envelope('1', &format!("{student_index}"), "") + "\n")
            .collect::<String>()
    };
    assert_eq!(
        (get_limit_error(create_envelopes(2000)), get_limit_error(create_envelopes(2001))),
        (None, Some(ImportLimitError::TooManySubmissions))
    );
    assert_eq!(get_limit_error(format!("{}\n", create_envelope(1)).repeat(2001)), None);
    assert_eq!(
        get_limit_error("ONTRGT1FFFFF ".repeat(2001)),
        Some(ImportLimitError::TooManySubmissions)
    );
    assert_eq!(get_limit_error(" ".repeat(10_000_001)), Some(ImportLimitError::TooLarge));
}
