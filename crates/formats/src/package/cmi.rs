//! SCORM 1.2's elements, and the forms that their values take.

use crate::save::{decode_record, encode_record};

pub const STATUS: &str = "cmi.core.lesson_status";
pub const SCORE: &str = "cmi.core.score.raw";
pub const EXIT: &str = "cmi.core.exit";
pub const SUSPEND_DATA: &str = "cmi.suspend_data";

/// In ASCII characters.
const MAX_RESPONSE_LENGTH: usize = 255;

/// One round, for an LMS's reports.
pub struct Interaction<'a> {
    pub id: &'a str,
    /// A sequence of moves, as opposed to one typed answer.
    pub is_move_sequence: bool,
    pub response: &'a str,
    pub percent: u32,
    pub milliseconds: u64,
}

impl Interaction<'_> {
    /// Each element and its value, in the order that an LMS needs: the type decides what may follow.
    pub fn to_elements(&self, index: usize) -> [(String, String); 5] {
        let result = match self.percent {
            0 => "wrong".into(),
            100.. => "correct".into(),
            percent => percent.to_string(),
        };
        [
            ("id", self.id.into()),
            ("type", if self.is_move_sequence { "performance" } else { "fill-in" }.into()),
            (
                "student_response",
                self.response.chars().map(convert_to_ascii).take(MAX_RESPONSE_LENGTH).collect(),
            ),
            ("result", result),
            ("latency", format_session_time(self.milliseconds)),
        ]
        .map(|(name, value)| (format!("cmi.interactions.{index}.{name}"), value))
    }
}

/// A length of time as SCORM 1.2 writes it, `HHHH:MM:SS.SS`.
pub fn format_session_time(milliseconds: u64) -> String {
    let hundredths = (milliseconds / 10).min(10_000 * 360_000 - 1) as u32;
    let (hours, minutes, seconds) =
        (hundredths / 360_000, hundredths / 6000 % 60, hundredths / 100 % 60);
    format!("{hours:04}:{minutes:02}:{seconds:02}.{:02}", hundredths % 100)
}

/// A score such as `50.5` in hundredths, rounded up. A parser of decimals would add kilobytes.
pub fn parse_hundredths(score: &str) -> Option<u32> {
    let (whole, fraction) = score.trim().split_once('.').unwrap_or((score.trim(), ""));
    let mut digits = fraction.chars().map(|digit| digit.to_digit(10).unwrap_or(0));
    let part = 10 * digits.next().unwrap_or(0) + digits.next().unwrap_or(0);
    let part = part + u32::from(digits.any(|digit| digit > 0));
    Some(whole.parse::<u32>().ok()?.saturating_mul(100).saturating_add(part))
}

/// Another value that the element allows, which does little harm if the LMS is left holding it.
/// `None` where losing the value does no harm either.
pub fn create_probe_value(element: &str, value: &str) -> Option<String> {
    let name = element.rsplit('.').next()?;
    let pick_other = |default: &str, fallback: &str| {
        if value == default { fallback } else { default }.to_owned()
    };
    Some(match name {
        "raw" => match value.parse::<u32>().ok()? {
            0 => "0.01".into(),
            score => format!("{}.99", score - 1),
        },
        "lesson_status" if value == "completed" => "incomplete".into(),
        "exit" if value.is_empty() => "suspend".into(),
        // The same fields in another order, which have the same length.
        "suspend_data" => {
            let mut fields = decode_record(value).ok()?;
            let activity = fields.get("activity")?.to_owned();
            fields.set("activity", &activity);
            encode_record(&fields)
        }
        "id" => format!("{value}-"),
        "type" => pick_other("fill-in", "performance"),
        "student_response" => pick_other("", "-"),
        "result" => "neutral".into(),
        "latency" => pick_other(&format_session_time(0), &format_session_time(10)),
        _ => return None,
    })
}

fn convert_to_ascii(character: char) -> char {
    match character {
        '×' => '*',
        '÷' => '/',
        '−' => '-',
        ' '..='~' => character,
        _ => '?',
    }
}
