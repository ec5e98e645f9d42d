//! Records on the device survive other games, other students, other sites and full storage.

use on_target_classroom::backup::{RestoreError, create_backup, restore_backup};
use on_target_classroom::drafts::{Draft, DraftEditor};
use on_target_classroom::results::Markbook;
use on_target_engine::countdown::Move::Vowels;
use on_target_formats::daily::{DailyOutcome, DailyResult};
use on_target_formats::games::list_dailies;
use on_target_lms::Launch;
use on_target_session::daily::get_daily_result;
use on_target_session::erasure::{TeacherRecords, count_teacher_records, erase_records};
use on_target_session::games::race::Tally;
use on_target_session::saved_games::remove_finished_games;
use on_target_session::{Arrival, Device, ErasureScope, Input};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::device::TODAY;
use on_target_test_support::playing::{
    METHOD, NUMBERS, Tab, assert_same_position, create_activity, parse_link,
};
use on_target_test_support::students::{create_student_device, import_and_mark, list_rows};

use crate::helpers::get_win_counts;

const TWO_PLAYER_RACE: &str = "race?cards=1-5&target=6&red=human&first=blue";

fn add_submission(student_index: usize, device: &FakeDevice) {
    let student_device = create_student_device(student_index);
    let mut tab = ActivityTab::open_rounds(&[NUMBERS], Launch::Standalone, &student_device);
    tab.submit_text(METHOD);
    import_and_mark(
        &mut Markbook::load(device),
        &tab.submit_as(&format!("Pupil {student_index}")),
        device,
    );
}

#[test]
fn changing_the_clock_resumes_a_match_under_way_with_that_clock() {
    let device = FakeDevice::new();
    let mut first_match = Tab::open("match?clock=60", &device);
    first_match.handle_input(Vowels(4));
    let mut second_match = Tab::open("match", &device);
    second_match.handle_input(Vowels(3));
    second_match.change_settings(parse_link("match").with_clock(Some(60)));
    assert_same_position(&second_match.session, &first_match.session);
    assert_eq!(Tab::open("match", &device).format_moves(), "V3");
}

#[test]
fn clearing_storage_from_another_page_loses_no_attempt_on_screen() {
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open(Launch::Standalone, &device);
    tab.finish_both_rounds();
    device.storage.take();
    let mut markbook = Markbook::default();
    import_and_mark(&mut markbook, &tab.submit_as("A"), &FakeDevice::new());
    assert_eq!(list_rows(&markbook), [("A".into(), 100)]);
    assert_eq!(ActivityTab::open(Launch::Standalone, &device).get_percents(), [100, 100]);
}

#[test]
fn erasing_progress_keeps_teacher_records_and_erasing_everything_does_not() {
    let device = FakeDevice::new();
    add_submission(1, &device);
    DraftEditor::open("", create_activity(&["race"]), "", Arrival::Navigated, &device);
    device.set_item("board/tournament", "record");
    let teacher_keys = device.list_keys();
    Tab::open(TWO_PLAYER_RACE, &device).play_cards(&[2, 4]);
    ActivityTab::open(Launch::Standalone, &device).submit_text(METHOD);

    erase_records(ErasureScope::Progress, &device);
    assert_eq!(device.list_keys(), teacher_keys);
    assert_eq!(count_teacher_records(&device), TeacherRecords { class_count: 1, draft_count: 1 });
    erase_records(ErasureScope::Everything, &device);
    assert_eq!(device.list_keys(), [""; 0]);
}

#[test]
fn submitted_attempt_requires_identity_check() {
    let device = FakeDevice::new();
    let mut tab = ActivityTab::open(Launch::Standalone, &device);
    tab.finish_both_rounds();
    assert!(!ActivityTab::open(Launch::Standalone, &device).needs_identity_check());
    tab.submit_as("A");
    assert!(
        !tab.needs_identity_check()
            && ActivityTab::open(Launch::Standalone, &device).needs_identity_check()
    );
}

#[test]
fn restarting_an_unfinished_daily_puzzle_stores_the_first_attempt() {
    for daily in list_dailies() {
        let device = FakeDevice::new();
        let mut tab = Tab::open(&daily.format_route(TODAY), &device);
        tab.restart();
        assert_eq!(
            get_daily_result(daily.path, TODAY, &device),
            None,
            "an untouched puzzle has no attempt"
        );
        tab.handle_input(Input::Hint);
        tab.restart();
        tab.play_to_end();
        let expected = DailyResult { outcome: DailyOutcome::Abandoned, hint_count: 1 };
        assert_eq!(get_daily_result(daily.path, TODAY, &device), Some(expected), "{daily:?}");
    }
}

#[test]
fn cleared_tally_can_be_restored_until_the_next_race_ends() {
    let device = FakeDevice::new();
    let get_tally = || Tally::load(&parse_link(TWO_PLAYER_RACE), &device).unwrap();
    Tab::open(TWO_PLAYER_RACE, &device).play_cards(&[2, 4]);
    get_tally().clear(&device);
    assert_eq!(get_win_counts(TWO_PLAYER_RACE, &device), (0, 0));
    get_tally().undo_clear(&device);
    assert_eq!(get_win_counts(TWO_PLAYER_RACE, &device), (0, 1));
    get_tally().clear(&device);
    Tab::open(TWO_PLAYER_RACE, &device).play_to_end();
    assert!(!get_tally().may_undo_clear());
}

#[test]
fn results_withhold_an_open_round_only_if_it_hides_something() {
    for (round, is_shown) in [
        ("race?total=hide", false),
        ("race?ask=total", false),
        ("guess?range=hide", false),
        (&format!("{NUMBERS}&clock=60"), false),
        ("race", true),
        (NUMBERS, true),
    ] {
        let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
        let mut tab = ActivityTab::open_rounds(&[round], Launch::Standalone, &device);
        tab.handle_input(Input::Hint);
        tab.play_cards(&[1]);
        import_and_mark(&mut markbook, &tab.submit_as("A"), &device);
        assert_eq!(
            markbook.get_selected().unwrap().create_replay(0, 0, None).is_some(),
            is_shown,
            "{round}"
        );
    }
}

#[test]
fn removing_finished_games_keeps_those_under_way_and_the_tally() {
    let device = FakeDevice::new();
    Tab::open(TWO_PLAYER_RACE, &device).play_cards(&[2, 4]);
    Tab::open("race?red=human", &device).play_cards(&[2]);
    remove_finished_games(&device);
    assert_eq!(device.list_keys().iter().filter(|key| key.starts_with("game/")).count(), 1);
    assert_eq!(Tab::open("race?red=human", &device).format_moves(), "blue,2");
    assert_eq!(get_win_counts(TWO_PLAYER_RACE, &device), (0, 1));
}

#[test]
fn backup_restores_pending_writes_with_any_line_ending() {
    let full_device = FakeDevice::new();
    full_device.is_full.set(true);
    ActivityTab::open(Launch::Standalone, &full_device).submit_text(METHOD);
    DraftEditor::open("", create_activity(&["race"]), "", Arrival::Navigated, &full_device);
    let backup = create_backup(&full_device);
    let resaved =
        format!("\u{feff}\r\n{}", backup.replace('\n', " \r\n\r\n").replace('\t', "    "));
    for text in [backup.replace('\n', "\r"), backup, resaved] {
        let device = FakeDevice::new();
        assert_eq!(
            [restore_backup(&text, &device), restore_backup(&text, &device)],
            [Ok(2), Ok(0)]
        );
        assert_eq!(
            (
                ActivityTab::open(Launch::Standalone, &device).get_percents(),
                Draft::list_all(&device).len()
            ),
            (vec![100], 1)
        );
    }
}

#[test]
fn restoring_retains_newer_records_and_merges_a_class() {
    let (device, other_device) = (FakeDevice::new(), FakeDevice::new());
    add_submission(1, &device);
    let mut tab = ActivityTab::open(Launch::Standalone, &device);
    tab.submit_text(METHOD);
    restore_backup(&create_backup(&device), &other_device).unwrap();
    add_submission(2, &other_device);
    device.advance_time(1000);
    add_submission(3, &device);
    tab.advance_round();
    tab.submit_text("countless");

    restore_backup(&create_backup(&other_device), &device).unwrap();
    assert_eq!(ActivityTab::open(Launch::Standalone, &device).get_percents(), [100, 100]);
    assert_eq!(Markbook::load(&device).get_selected().unwrap().submissions().len(), 3);
}

#[test]
fn invalid_backup_restores_nothing_and_names_the_cause() {
    let (source_device, device) = (FakeDevice::new(), FakeDevice::new());
    ActivityTab::open(Launch::Standalone, &source_device).submit_text(METHOD);
    let backup = create_backup(&source_device);
    for (text, expected) in [
        ("", RestoreError::NotABackup),
        ("on-target-backup 2\n", RestoreError::UnsupportedVersion),
        (&format!("{backup}draft/a\tv=1&title=cut"), RestoreError::CorruptLine(3)),
    ] {
        assert_eq!((restore_backup(text, &device), device.list_keys()), (Err(expected), vec![]));
    }
}

#[test]
fn backup_omits_the_lms_attempt_of_another_student() {
    let device = FakeDevice::with_lms(&[("cmi.core.student_id", "first")]);
    ActivityTab::open(Launch::Scorm, &device).submit_text(METHOD);
    device.lms().reset_attempt("second");
    device.is_full.set(true);
    ActivityTab::open(Launch::Scorm, &device).submit_text("100*6+25+3");
    let backup = create_backup(&device);
    assert!(backup.contains("marks=70") && !backup.contains("marks=100"), "{backup}");
}
