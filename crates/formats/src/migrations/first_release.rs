//! Records from the first release, which stored no logs.

use on_target_engine::ByColour;
use on_target_engine::marks::{self, Mark, Reason};

use crate::activity::MAX_ROUNDS;
use crate::daily::{DailyOutcome, DailyRecord, DailyResult};
use crate::link::Query;
use crate::package::BestResult;
use crate::save::{Entry, Event, SavedGame, split_log};

/// A log equivalent to the moves, hints and clock of `saved`, or `None` if its own log applies.
/// `initial_moves` is the `moves` field of the same game before any input.
pub fn convert_summary_to_log(saved: &SavedGame, initial_moves: &str) -> Option<String> {
    let SavedGame { hints, clock_ms, .. } = *saved;
    // A log is also empty while only thinking time has passed.
    let is_unplayed =
        saved.moves == initial_moves && hints == Default::default() && clock_ms <= saved.think_ms;
    if !saved.log.is_empty() || is_unplayed {
        return None;
    }
    let totals = Entry { think_tenths: 0, event: Event::Summary { hints, clock_ms } };
    let totals = ((hints, clock_ms) != Default::default()).then(|| totals.to_string());
    let moves = split_log(&saved.moves).map(|token| format!("_{token}"));
    Some(moves.chain(totals).collect::<Vec<_>>().join(","))
}

/// The games that each player won before this one, which a game's record used to hold. `None` if
/// either field is malformed.
pub fn parse_win_counts(fields: &Query) -> Option<ByColour<u32>> {
    let get_count = |name| fields.get(name).map_or(Some(0), |text| text.parse().ok());
    Some(ByColour { blue: get_count("blue")?, red: get_count("red")? })
}

/// A daily result stored as English, such as `value=2027-03-09 6 guesses (par 7), 1 hint`.
pub fn parse_english_daily_record(fields: &Query) -> Option<DailyRecord> {
    let (date, text) = fields.get("value")?.split_once(' ')?;
    let (text, hints) = text.split_once(", ").unwrap_or((text, "0"));
    let parse_number = |text: &str| text.split([' ', ')']).next()?.parse().ok();
    let outcome = match (text, text.split_once("(par ")) {
        ("won", _) => DailyOutcome::Won,
        ("lost", _) => DailyOutcome::Lost,
        ("looked at the answer", _) => DailyOutcome::Revealed,
        (_, Some((turns, par))) => {
            DailyOutcome::Solved { turn_count: parse_number(turns)?, par: parse_number(par)? }
        }
        (points, None) => DailyOutcome::Points(parse_number(points)?),
    };
    let result = DailyResult { outcome, hint_count: parse_number(hints)? };
    Some(DailyRecord { date: date.to_owned(), result })
}

/// The result of a finished attempt, whose suspend data held only each round's mark.
pub fn parse_finished_attempt(fields: &Query) -> Option<BestResult> {
    let parse_mark = |text: &str| {
        let (earned, hints) = text.split_once(|c: char| c.is_ascii_lowercase())?;
        let earned = earned.parse().ok().filter(|&earned| earned <= 100)?;
        Some(Mark { earned, hints: hints.parse().ok()?, reason: Reason::NoAnswer })
    };
    let texts = fields.get("marks")?.split(',').take(MAX_ROUNDS);
    let marks: Vec<Mark> = texts.map(parse_mark).collect::<Option<_>>()?;
    Some(BestResult { score: Some(marks::total(&marks, marks.len(), 100)), is_complete: true })
}
