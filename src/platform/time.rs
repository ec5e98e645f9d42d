use js_sys::Date;

/// Returns wall-clock milliseconds, which advance while a tab or the device sleeps.
pub fn get_now_ms() -> u64 {
    Date::now() as u64
}

/// Returns the local date, as in `2026-03-09`.
pub fn get_today() -> String {
    format_local_date(get_now_ms())
}

pub fn format_local_date(time_ms: u64) -> String {
    let date = Date::new(&(time_ms as f64).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
