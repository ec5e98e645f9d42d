//! The stored results of daily puzzles. Reading one reaches no game.

use on_target_formats::daily::{DailyOutcome, DailyRecord, DailyResult};
use on_target_formats::migrations::parse_english_daily_record;

use crate::device::Device;
use crate::records::{read_record, write_record};
use crate::state::SessionState;

/// The result of the first attempt at the puzzle of `path` on `date`.
pub fn get_daily_result(path: &str, date: &str, device: &dyn Device) -> Option<DailyResult> {
    read_daily_record(path, device).filter(|record| record.date == date).map(|record| record.result)
}

/// Stores `outcome` if the game is a daily puzzle. Only the first attempt counts, and an older date
/// never replaces a newer one. A future date was set by a wrong clock, so it blocks nothing.
pub(crate) fn record_daily_outcome(
    state: &SessionState,
    outcome: DailyOutcome,
    device: &dyn Device,
) {
    let Some(date) = state.link.get_daily_date() else { return };
    let (path, today) = (state.link.path(), device.get_today());
    let is_recorded = read_daily_record(path, device)
        .is_some_and(|latest| (date..=&today).contains(&&*latest.date));
    if !is_recorded && date <= today.as_str() {
        let result = DailyResult { outcome, hint_count: state.hints.taken.into() };
        let record = DailyRecord { date: date.into(), result };
        write_record(device, &format_daily_key(path), record.to_fields());
    }
}

fn read_daily_record(path: &str, device: &dyn Device) -> Option<DailyRecord> {
    let fields = read_record(device, &format_daily_key(path))?;
    parse_english_daily_record(&fields).or_else(|| DailyRecord::parse(&fields))
}

fn format_daily_key(path: &str) -> String {
    format!("today/{path}")
}
