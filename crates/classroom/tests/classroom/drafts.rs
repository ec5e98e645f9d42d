//! A teacher's activities, stored as they are edited.

use on_target_classroom::drafts::{Draft, DraftEditor};
use on_target_classroom::results::Markbook;
use on_target_engine::SeededRng;
use on_target_formats::activity::Activity;
use on_target_formats::route::Route;
use on_target_session::Arrival;
use on_target_test_support::device::{DAY_MS, FakeDevice};
use on_target_test_support::playing::create_activity;
use on_target_test_support::students::{create_student_device, import_and_mark, play_activity};

fn create_titled_activity(title: &str, rounds: &[&str]) -> Activity {
    Activity { title: title.into(), ..create_activity(rounds) }
}

/// Opens `activity` from a link that has no draft id and no lesson id.
fn open_editor(activity: Activity, device: &FakeDevice) -> DraftEditor {
    DraftEditor::open("", activity, "", Arrival::Navigated, device)
}

fn list_titles(device: &FakeDevice) -> Vec<String> {
    Draft::list_all(device).into_iter().map(|draft| draft.activity.title).collect()
}

#[test]
fn edited_drafts_are_listed_once_by_last_valid_title_newest_first() {
    let device = FakeDevice::new();
    let mut editor = open_editor(Activity::default(), &device);
    assert_eq!(list_titles(&device), [""; 0]);
    for title in ["F", "Fri", "Friday", &"x".repeat(101)] {
        editor.apply_edit(&create_titled_activity(title, &["race"]), &device);
    }
    device.advance_time(DAY_MS);
    open_editor(create_titled_activity("Friday", &["race"]), &device);
    open_editor(create_titled_activity("Monday", &["guess"]), &device);
    assert_eq!(list_titles(&device), ["Monday", "Friday"]);
    Draft::list_all(&device)[0].remove(&device);
    assert_eq!(list_titles(&device), ["Friday"]);
}

#[test]
fn undo_after_reload_reverts_one_edit_or_a_whole_title() {
    let device = FakeDevice::new();
    let mut editor = open_editor(Activity::default(), &device);
    let edits = [
        create_titled_activity("", &["race"]),
        create_titled_activity("5", &["race"]),
        create_titled_activity("5B & co", &["race"]),
        create_titled_activity("5B & co", &["race", "guess"]),
    ];
    edits.iter().for_each(|edit| editor.apply_edit(edit, &device));
    let mut editor = open_editor(edits[3].clone(), &device);
    for expected in [&edits[2], &edits[0], &Activity::default()] {
        editor.undo_edit(&device);
        assert_eq!(&editor.draft().activity, expected);
    }
    assert!(!editor.may_undo() && Draft::list_all(&device).is_empty());
}

#[test]
fn reopening_a_lesson_preserves_its_edited_draft_and_lesson_id() {
    let device = FakeDevice::new();
    let original = create_titled_activity("Halve it", &["guess"]);
    let edited = create_titled_activity("5B", &["guess", "race"]);
    DraftEditor::open("", original.clone(), "halving", Arrival::Navigated, &device)
        .apply_edit(&edited, &device);
    device.advance_time(1);
    DraftEditor::open("", original, "halving", Arrival::Navigated, &device);
    assert_eq!(list_titles(&device), ["Halve it", "5B"]);
    let route = open_editor(edited.clone(), &device).draft().to_route();
    assert_eq!(
        route,
        Route::Editor { draft: "fresh0".into(), lesson: "halving".into(), activity: edited }
    );
}

#[test]
fn edits_of_one_draft_in_two_tabs_store_both_versions() {
    let device = FakeDevice::new();
    let [mut first_tab, mut second_tab] =
        [(); 2].map(|()| open_editor(create_titled_activity("A", &["race"]), &device));
    first_tab.apply_edit(&create_titled_activity("B", &["race"]), &device);
    device.advance_time(1);
    second_tab.apply_edit(&create_titled_activity("C", &["race"]), &device);
    assert_eq!(list_titles(&device), ["C", "B"]);
}

#[test]
fn undo_of_a_rejected_edit_preserves_the_previous_edit() {
    let device = FakeDevice::new();
    let mut editor = open_editor(Activity::default(), &device);
    for title in [String::new(), "x".repeat(101)] {
        editor.apply_edit(&create_titled_activity(&title, &["race"]), &device);
    }
    editor.undo_edit(&device);
    assert_eq!(editor.draft().activity, create_titled_activity("", &["race"]));
}

#[test]
fn draft_renamed_after_assignment_still_matches_its_results() {
    let (teacher_device, student_device) = (FakeDevice::new(), create_student_device(1));
    let assigned = create_titled_activity("Friday", &["guess"]);
    let mut markbook = Markbook::load(&teacher_device);
    let mut editor = open_editor(assigned.clone(), &teacher_device);
    let mut rng = SeededRng::new("tests", "renamed");
    let submission = play_activity(&assigned, 0, &mut rng, &student_device).submit_as("Oak");
    import_and_mark(&mut markbook, &submission, &teacher_device);
    editor.apply_edit(&create_titled_activity("5B", &["guess"]), &teacher_device);
    let unrelated = open_editor(create_titled_activity("5C", &["guess"]), &teacher_device);
    let assignment = markbook.get_selected().unwrap();
    let has_results = |editor: DraftEditor| editor.draft().matches_assignment(assignment);
    assert_eq!([editor, unrelated].map(has_results), [true, false]);
}

#[test]
fn stale_history_entry_opens_the_stored_draft_and_makes_no_copy() {
    let device = FakeDevice::new();
    let original = create_titled_activity("Halve it", &["guess"]);
    let edited = create_titled_activity("5B", &["guess", "race"]);
    let mut editor =
        DraftEditor::open("", original.clone(), "halving", Arrival::Navigated, &device);
    editor.apply_edit(&edited, &device);
    let partly_typed = create_titled_activity("5", &["guess"]);
    for (activity, arrival) in [(partly_typed, Arrival::Restored), (original, Arrival::Navigated)] {
        let reopened = DraftEditor::open(&editor.draft().id, activity, "halving", arrival, &device);
        assert_eq!(reopened.draft().activity, edited);
    }
    assert_eq!(list_titles(&device), ["5B"]);
    assert_eq!(Draft::find_for_lesson("halving", "", &device).unwrap().activity, edited);
}

#[test]
fn link_with_an_unknown_version_never_replaces_the_stored_draft() {
    let device = FakeDevice::new();
    let stored = create_titled_activity("A", &["guess"]);
    DraftEditor::open("id", stored, "", Arrival::Navigated, &device);
    device.advance_time(1);
    let unknown = create_titled_activity("B", &["race"]);
    for activity in [unknown.clone(), unknown, Activity::default()] {
        DraftEditor::open("id", activity, "", Arrival::Navigated, &device);
    }
    assert_eq!(list_titles(&device), ["B", "A"]);
}
