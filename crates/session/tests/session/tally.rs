//! Two people's names, and the races that each has won.

use on_target_engine::Colour;
use on_target_formats::activity::Activity;
use on_target_formats::link::Query;
use on_target_formats::save::Action;
use on_target_session::games::race::Tally;
use on_target_session::{Input, UiInput, preferences};
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{Tab, parse_link};

const RACE: &str = "race?challenge=first-steps&red=human";

fn load_tally(device: &FakeDevice) -> Tally {
    Tally::load(&parse_link(RACE), device).unwrap()
}

pub fn get_wins(text: &str, device: &FakeDevice) -> (u32, u32) {
    let wins = Tally::load(&parse_link(text), device).unwrap().wins;
    (wins.blue, wins.red)
}

fn play_blue_win(device: &FakeDevice) -> Tab<'_> {
    let mut tab = Tab::open(RACE, device);
    tab.play_cards(&[2; 5]);
    assert_eq!(get_wins(RACE, device), (1, 0));
    tab
}

#[test]
fn undo_retains_tally_and_second_result_is_not_counted() {
    let device = FakeDevice::new();
    let mut tab = play_blue_win(&device);
    tab.handle_input(Input::Undo);
    assert_eq!((tab.format_moves().as_str(), get_wins(RACE, &device)), ("blue,2,2,2,2", (1, 0)));
    tab.reload();
    tab.play_cards(&[1, 1]);
    assert!(tab.session.is_over());
    assert_eq!(get_wins(RACE, &device), (1, 0));
}

#[test]
fn rewind_retains_tally() {
    let device = FakeDevice::new();
    let mut tab = play_blue_win(&device);
    tab.handle_input(Input::Action(Action::RewindTo(2)));
    assert_eq!((tab.format_moves().as_str(), get_wins(RACE, &device)), ("blue,2,2", (1, 0)));
}

#[test]
fn restart_retains_tally() {
    let device = FakeDevice::new();
    let mut tab = play_blue_win(&device);
    tab.restart();
    assert_eq!((tab.format_moves().as_str(), get_wins(RACE, &device)), ("blue", (1, 0)));
}

#[test]
fn disabling_hints_uses_same_tally() {
    let device = FakeDevice::new();
    let (mut tab, without_hints) = (play_blue_win(&device), format!("{RACE}&hints=off"));
    tab.change_settings(parse_link(&without_hints));
    assert_eq!(get_wins(&without_hints, &device), (1, 0));
    tab.play_cards(&[2; 5]);
    assert_eq!(get_wins(RACE, &device), (2, 0));
}

#[test]
fn navigation_retains_tally_and_alternates_starter() {
    let device = FakeDevice::new();
    play_blue_win(&device);
    let mut tab = Tab::open(RACE, &device);
    assert_eq!((tab.format_moves().as_str(), get_wins(RACE, &device)), ("red", (1, 0)));
    tab.play_cards(&[2; 5]);
    tab.play_again();
    assert_eq!((tab.format_moves().as_str(), get_wins(RACE, &device)), ("blue", (1, 1)));
}

#[test]
fn reloading_a_result_does_not_count_it_twice() {
    let device = FakeDevice::new();
    let mut tab = play_blue_win(&device);
    tab.reload();
    tab.handle_input(UiInput::SetCovered(true));
    assert_eq!(get_wins(RACE, &device), (1, 0));
}

#[test]
fn tally_cleared_at_result_stays_zero() {
    let device = FakeDevice::new();
    let mut tab = play_blue_win(&device);
    load_tally(&device).clear(&device);
    assert_eq!(get_wins(RACE, &device), (0, 0));
    tab.reload();
    tab.play_again();
    assert_eq!(get_wins(RACE, &device), (0, 0));
}

#[test]
fn renamed_players_can_clear_or_retain_tally() {
    let device = FakeDevice::new();
    play_blue_win(&device);
    assert!(!load_tally(&device).has_other_players);
    preferences::set_player_name(Colour::Red, "Foxes", &device);
    assert!(load_tally(&device).has_other_players);
    load_tally(&device).assign_to_current_players(&device);
    assert_eq!((load_tally(&device).has_other_players, get_wins(RACE, &device)), (false, (1, 0)));

    preferences::set_player_name(Colour::Blue, "Owls", &device);
    assert!(load_tally(&device).has_other_players);
    load_tally(&device).clear(&device);
    assert_eq!((load_tally(&device).has_other_players, get_wins(RACE, &device)), (false, (0, 0)));
}

#[test]
fn other_rules_have_their_own_tally_and_the_computer_has_none() {
    let device = FakeDevice::new();
    play_blue_win(&device);
    assert_eq!(get_wins("race?challenge=2&red=human", &device), (0, 0));
    assert_eq!(Tally::load(&parse_link("race?challenge=first-steps"), &device), None);
}

#[test]
fn names_and_titles_are_never_filtered() {
    let device = FakeDevice::new();
    for name in ["Ishita", "Shi Ting"] {
        preferences::set_player_name(Colour::Blue, name, &device);
        assert_eq!(preferences::get_player_name(Colour::Blue, &device).as_deref(), Some(name));
    }
    let lesson =
        Activity::parse(&Query::parse("title=Scunthorpe%20Primary&round=letters")).unwrap();
    assert_eq!(lesson.get_name(), Some("Scunthorpe Primary"));
}
