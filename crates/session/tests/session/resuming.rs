//! Leaving a game and returning to it.

use on_target_formats::save::{Panel, RecordError};
use on_target_session::games::countdown::Countdown;
use on_target_session::games::guess::get_best_guess_count;
use on_target_session::games::race::{PlanInput, Race};
use on_target_session::{
    Arrival, Clock, Device, DictionaryNotLoaded, FreePlay, Input, Timer, UiInput, Warning,
};
use on_target_test_support::device::{FakeDevice, MINUTE_MS};
use on_target_test_support::playing::{
    NUMBERS, Tab, assert_same_position, has_same_position, parse_link,
};

#[test]
fn finished_game_is_shown_on_reload_and_replaced_on_navigation() {
    for text in ["race", "guess", "guess?guesser=computer", "numbers", "letters", "match"] {
        let device = FakeDevice::new();
        let mut tab = Tab::open(text, &device);
        tab.play_to_end();
        let finished = tab.session.clone();
        tab.reload();
        assert_same_position(&tab.session, &finished);

        let replacement = Tab::open(text, &device).session;
        assert!(!replacement.is_over() && !replacement.is_under_way(), "{text}");
        assert_ne!(replacement.seed(), finished.seed(), "{text}");
    }
}

#[test]
fn reload_closes_review_and_retains_final_scores() {
    for (text, shown, reloaded) in
        [("race", Panel::Review, Panel::Game), ("match", Panel::FinalScores, Panel::FinalScores)]
    {
        let device = FakeDevice::new();
        let mut tab = Tab::open(text, &device);
        tab.play_to_end();
        tab.handle_input(UiInput::ShowPanel(shown));
        assert_eq!(tab.session.ui().panel, shown);
        tab.reload();
        assert!(tab.session.is_over());
        assert_eq!(tab.session.ui().panel, reloaded);
    }
}

#[test]
fn paused_clock_stays_paused_over_a_reload() {
    let device = FakeDevice::new();
    let mut tab = Tab::open(&format!("{NUMBERS}&clock=30"), &device);
    device.advance_time(7400);
    tab.handle_input(Input::TogglePause);
    tab.reload();
    device.advance_time(MINUTE_MS);
    tab.handle_input(Timer::Clock);
    assert_eq!(
        tab.session.get_clock(),
        Some(Clock { limit_seconds: 30, used_seconds: 7, is_paused: true })
    );
    assert!(tab.session.game::<Countdown>().unwrap().are_tiles_hidden());

    tab.handle_input(Input::TogglePause);
    device.advance_time(2600);
    tab.handle_input(Timer::Clock);
    assert_eq!(
        tab.session.get_clock(),
        Some(Clock { limit_seconds: 30, used_seconds: 10, is_paused: false })
    );
}

#[test]
fn running_clock_loses_no_time_while_the_page_is_closed() {
    let device = FakeDevice::new();
    let mut tab = Tab::open(&format!("{NUMBERS}&clock=30"), &device);
    for used in [4, 8] {
        device.advance_time(4000);
        tab.handle_input(Timer::Clock);
        device.advance_time(MINUTE_MS);
        tab.reload();
        assert_eq!(
            tab.session.get_clock(),
            Some(Clock { limit_seconds: 30, used_seconds: used, is_paused: false })
        );
    }
}

#[test]
fn unsent_word_survives_reload() {
    let device = FakeDevice::new();
    let mut tab = Tab::open("letters?letters=gnailterx", &device);
    tab.handle_input(UiInput::SetText("triangle".into()));
    tab.reload();
    assert_eq!(tab.session.ui().text, "triangle");
    tab.handle_input(Input::Submit);
    assert_eq!(tab.format_moves(), "Wtriangle");
}

#[test]
fn marked_stones_survive_reload() {
    let device = FakeDevice::new();
    let mut tab = Tab::open("race", &device);
    tab.handle_input(UiInput::ShowPanel(Panel::Plan));
    [14, 9, 8, 9, 2]
        .into_iter()
        .for_each(|total| _ = tab.handle_input(PlanInput::ToggleStone(total)));
    tab.handle_input(PlanInput::SetGoesSecond(true));
    tab.reload();
    let race = tab.session.game::<Race>().unwrap();
    assert_eq!(race.game_ui.stones, [14, 8, 2]);
    assert_eq!((race.ui.panel, race.game_ui.goes_second), (Panel::Plan, true));
}

#[test]
fn restarted_seeded_puzzle_is_unchanged() {
    for text in ["guess?level=2&seed=5b", "numbers?large=2&seed=5b", "letters?vowels=4&seed=5b"] {
        let device = FakeDevice::new();
        let mut tab = Tab::open(text, &device);
        let start = tab.session.clone();
        tab.play_next_move();
        assert!(!has_same_position(&tab.session, &start), "{text}");
        tab.restart();
        assert_same_position(&tab.session, &start);
        assert_eq!(tab.session.seed(), "5b", "{text}");
    }
}

#[test]
fn only_match_under_way_needs_restart_confirmation() {
    let device = FakeDevice::new();
    let mut tab = Tab::open("match", &device);
    assert!(!tab.session.needs_restart_confirmation());
    tab.play_next_move();
    assert!(tab.session.needs_restart_confirmation());
    tab.play_to_end();
    assert!(!tab.session.needs_restart_confirmation());

    let mut tab = Tab::open("letters", &device);
    tab.play_next_move();
    assert!(tab.session.is_under_way() && !tab.session.needs_restart_confirmation());
}

#[test]
fn choosing_a_level_whose_game_is_under_way_resumes_it() {
    let device = FakeDevice::new();
    let mut tab = Tab::open("guess?level=1", &device);
    tab.play_next_move();
    let medium = tab.session.clone();
    assert!(medium.is_under_way());
    tab.change_settings(parse_link("guess?level=0"));
    assert_eq!(tab.format_moves(), "");
    tab.change_settings(parse_link("guess?level=1"));
    assert_same_position(&tab.session, &medium);
}

#[test]
fn range_does_not_share_its_best_with_a_level_of_the_same_size() {
    let device = FakeDevice::new();
    let best = |text| get_best_guess_count(parse_link(text).settings().unwrap(), &device);
    let finish = |text| {
        let mut tab = Tab::open(text, &device);
        tab.play_to_end();
        Some(tab.format_moves().split(',').count() as u32)
    };
    let easy = finish("guess?level=0");
    assert_eq!((best("guess?level=0"), best("guess?from=-50&to=50")), (easy, None));
    let range = finish("guess?from=-50&to=50");
    assert_eq!((best("guess?level=0"), best("guess?from=-50&to=50")), (easy, range));
}

#[test]
fn word_submitted_before_dictionary_loads_is_applied_afterwards() {
    let device = FakeDevice::new();
    device.has_dictionary.set(false);
    let mut tab = Tab::open("letters?letters=gnailterx", &device);
    assert_eq!(tab.submit_text("triangle"), []);
    assert!(tab.session.ui().has_pending_moves());
    device.has_dictionary.set(true);
    tab.handle_input(Input::DictionaryLoaded);
    assert_eq!(tab.format_moves(), "Wtriangle");

    device.has_dictionary.set(false);
    let reopened = FreePlay::open(tab.session.factory(), Arrival::Restored, &device);
    assert_eq!(reopened.err(), Some(DictionaryNotLoaded));
}

#[test]
fn corrupt_record_is_reported_and_play_uses_fallback_key() {
    let (key, corrupt) = ("game/race?challenge=1", "v=1&seed=bcd23479&moves=blue,2");
    let device = FakeDevice::with_records(&[(key, corrupt)]);
    let mut tab = Tab::open("race", &device);
    assert_eq!(
        device.warnings.take(),
        [Warning::UnreadableRecord(RecordError::Corrupt, key.into())]
    );
    tab.play_cards(&[4]);
    tab.reload();
    assert_eq!(tab.format_moves(), "blue,4");
    assert_eq!(device.get_item(key).unwrap(), corrupt);
}

#[test]
fn inactive_games_are_evicted_before_game_under_way() {
    let device = FakeDevice::new();
    Tab::open("race?red=human", &device).play_cards(&[4]);
    for game in 0..42 {
        device.advance_time(1000);
        let mut tab = Tab::open(&format!("race?cards=1&target=1&seed={game}"), &device);
        if game == 0 {
            tab.play_to_end();
        }
    }
    assert_eq!(device.storage.borrow().keys().filter(|key| key.starts_with("game/")).count(), 41);
    assert_eq!(Tab::open("race?red=human", &device).format_moves(), "blue,4");
}

#[test]
fn games_under_way_are_never_evicted() {
    let device = FakeDevice::new();
    let open_game = |index| Tab::open(&format!("race?red=human&seed={index}"), &device);
    (0..60).for_each(|index| open_game(index).play_cards(&[4]));
    assert!((0..60).all(|index| open_game(index).format_moves() == "blue,4"));
}
