//! Two tabs on one device.

use on_target_formats::games::race::RaceSettings;
use on_target_session::erasure::erase_records;
use on_target_session::saved_games::{find_link_under_way, find_route_under_way};
use on_target_session::{Device, ErasureScope, SessionEvent, Timer};
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{Tab, parse_link};

use crate::tally::get_wins;

const RACE: &str = "race?challenge=first-steps&red=human&clock=20";
const NO_KEYS: [&str; 0] = [];

fn run_clock(tab: &mut Tab) {
    for _ in 0..40 {
        tab.device.advance_time(250);
        tab.handle_input(Timer::Clock);
    }
}

#[test]
fn two_tabs_on_one_game_synchronize() {
    let device = FakeDevice::new();
    let (mut one, mut other) = (Tab::open(RACE, &device), Tab::open(RACE, &device));
    one.play_cards(&[2]);
    let event = other.free_play.synchronize(&device).unwrap();
    other.handle_event(&event);
    other.play_cards(&[1]);
    assert_eq!(other.format_moves(), "blue,2,1");
    assert_eq!(
        (other.free_play.synchronize(&device), one.free_play.synchronize(&device)),
        (None, Some(SessionEvent::Reopen))
    );
}

#[test]
fn stale_tab_reopens_instead_of_overwriting_record() {
    let device = FakeDevice::new();
    let (mut one, mut stale) = (Tab::open(RACE, &device), Tab::open(RACE, &device));
    one.play_cards(&[2; 5]);
    stale.play_cards(&[1]);
    assert_eq!(stale.format_moves(), "blue,2,2,2,2,2");
    assert_eq!(get_wins(RACE, &device), (1, 0));
}

#[test]
fn two_running_clocks_cause_no_reopen() {
    let device = FakeDevice::new();
    let mut tabs = [Tab::open(RACE, &device), Tab::open(RACE, &device)];
    for _ in 0..40 {
        device.advance_time(250);
        tabs.iter_mut().for_each(|tab| assert_eq!(tab.handle_input(Timer::Clock), []));
    }
    assert_eq!(tabs.map(|tab| tab.session.get_clock().unwrap().used_seconds), [10, 10]);
}

#[test]
fn erasure_leaves_no_record_while_timed_game_is_open() {
    let device = FakeDevice::new();
    let mut tab = Tab::open(RACE, &device);
    tab.play_cards(&[2]);
    assert_eq!(find_link_under_way::<RaceSettings>(&|_| true, &device), Some(parse_link(RACE)));
    assert_eq!(find_route_under_way(&["race"], &device).as_deref(), Some(RACE));
    assert_eq!(find_route_under_way(&["guess"], &device), None);
    erase_records(ErasureScope::Progress, &device);
    run_clock(&mut tab);
    assert_eq!(device.list_keys(), NO_KEYS);
    assert_eq!(tab.format_moves(), "blue");

    tab.play_cards(&[1]);
    tab.reload();
    assert_eq!(tab.format_moves(), "blue,1");
}

#[test]
fn record_rewritten_during_erasure_is_removed() {
    let device = FakeDevice::new();
    let mut tab = Tab::open(RACE, &device);
    tab.play_cards(&[2]);
    device.announce_erasure(ErasureScope::Progress);
    let event = tab.free_play.synchronize(&device).unwrap();
    tab.handle_event(&event);
    run_clock(&mut tab);
    assert_eq!(device.list_keys(), NO_KEYS);
}
