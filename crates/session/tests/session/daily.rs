//! Daily puzzles, and their results.

use on_target_formats::daily::{DailyOutcome, DailyResult};
use on_target_formats::games::list_dailies;
use on_target_session::Input;
use on_target_session::daily::get_daily_result;
use on_target_test_support::device::{FakeDevice, TODAY};
use on_target_test_support::playing::{Tab, assert_same_position};

const REVEALED: Option<DailyResult> =
    Some(DailyResult { outcome: DailyOutcome::Revealed, hint_count: 0 });

fn open_daily<'a>(path: &str, date: &str, device: &'a FakeDevice) -> Tab<'a> {
    Tab::open(&list_dailies().find(|daily| daily.path == path).unwrap().format_route(date), device)
}

#[test]
fn finished_daily_puzzle_shows_result_after_navigation() {
    for path in list_dailies().map(|daily| daily.path) {
        let device = FakeDevice::new();
        let mut tab = open_daily(path, TODAY, &device);
        tab.play_to_end();
        assert_same_position(&open_daily(path, TODAY, &device).session, &tab.session);
    }
}

#[test]
fn restarted_daily_puzzle_is_unchanged() {
    for path in list_dailies().map(|daily| daily.path) {
        let device = FakeDevice::new();
        let mut tab = open_daily(path, TODAY, &device);
        let start = tab.session.clone();
        tab.play_to_end();
        tab.restart();
        assert_same_position(&tab.session, &start);
        assert_eq!(tab.session.seed(), TODAY);
    }
}

#[test]
fn second_daily_attempt_does_not_replace_result() {
    let device = FakeDevice::new();
    let mut tab = open_daily("numbers", TODAY, &device);
    tab.handle_input(Input::Hint);
    tab.play_to_end();
    tab.restart();
    tab.play_to_end();
    let first = DailyResult { outcome: DailyOutcome::Revealed, hint_count: 1 };
    assert_eq!(get_daily_result("numbers", TODAY, &device), Some(first));
}

#[test]
fn daily_puzzle_with_clock_is_recorded_and_resumes_from_home_link() {
    let device = FakeDevice::new();
    let mut tab = open_daily("numbers", TODAY, &device);
    tab.handle_input(Input::Hint);
    tab.change_settings(tab.session.link().with_clock(Some(30)));
    assert_eq!(tab.session.get_clock().unwrap().limit_seconds, 30);
    tab.play_to_end();
    let result = DailyResult { outcome: DailyOutcome::Revealed, hint_count: 1 };
    assert_eq!(get_daily_result("numbers", TODAY, &device), Some(result));
    assert_same_position(&open_daily("numbers", TODAY, &device).session, &tab.session);
}

#[test]
fn future_dated_result_does_not_block_current_result() {
    let device = FakeDevice::new();
    for date in ["2028-03-09", TODAY] {
        device.today.set(date);
        open_daily("letters", date, &device).play_to_end();
        assert_eq!(get_daily_result("letters", date, &device), REVEALED, "{date}");
    }
}

#[test]
fn other_date_does_not_replace_current_result() {
    let device = FakeDevice::new();
    for date in [TODAY, "2027-03-08", "2027-03-10"] {
        open_daily("letters", date, &device).play_to_end();
        assert_eq!(get_daily_result("letters", TODAY, &device), REVEALED, "{date}");
    }
}
