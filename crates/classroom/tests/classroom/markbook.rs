//! Classes on a teacher's device.

use on_target_classroom::pending_writes::{is_important_key, merge_with_stored};
use on_target_classroom::results::{
    ImportQueue, ImportSource, MAX_IMPORT_SUBMISSIONS, Markbook, MarkingProgress,
};
use on_target_formats::csv::{Cell, format_csv};
use on_target_lms::Launch;
use on_target_lms::Stage;
use on_target_session::Device;
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{CONUNDRUM, METHOD, NUMBERS, choose_next_input};
use on_target_test_support::students::{
    create_student_device, import_and_mark, list_rows, mark_all,
};

use crate::forging::forge_envelope;

fn create_envelope(student_index: usize, name: &str, rounds: &[&str], answer: &str) -> String {
    let device = create_student_device(student_index);
    let mut tab = ActivityTab::open_rounds(rounds, Launch::Standalone, &device);
    tab.submit_text(answer);
    tab.submit_as(name) + "\n"
}

fn create_correct_envelope(student_index: usize) -> String {
    create_envelope(student_index, &format!("Pupil {student_index}"), &[NUMBERS], METHOD)
}

fn reload_markbook(device: &FakeDevice) -> Markbook {
    let mut markbook = Markbook::load(device);
    mark_all(&mut markbook, device);
    markbook
}

fn has_important_pending_write(device: &FakeDevice) -> bool {
    device.pending_writes.borrow().keys().any(|key| is_important_key(key))
}

fn count_submissions(markbook: &Markbook) -> Vec<usize> {
    markbook.assignments().iter().map(|class| class.submissions().len()).collect()
}

#[test]
fn duplicate_counts_once_and_each_attempt_is_listed() {
    let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
    let (first, second) = (
        create_envelope(1, "A", &[NUMBERS], "100*6+25"),
        create_envelope(2, "A", &[NUMBERS], METHOD),
    );
    assert_eq!(
        import_and_mark(&mut markbook, &[&*first, &second, &first].concat(), &device).added_names,
        ["A", "A"]
    );
    let report = import_and_mark(&mut markbook, &first.to_lowercase(), &device);
    assert_eq!((report.added_names.len(), report.duplicate_count), (0, 1));
    assert_eq!(list_rows(&reload_markbook(&device)), [("A".into(), 50), ("A".into(), 100)]);
}

#[test]
fn continued_attempt_replaces_its_prefix_in_either_order() {
    let student_device = FakeDevice::new();
    let mut tab = ActivityTab::open(Launch::Standalone, &student_device);
    tab.submit_text(METHOD);
    let early = tab.submit_as("a");
    tab.advance_round();
    tab.submit_text("countless");
    let late = tab.submit_as("A");
    for order in [[&early, &late], [&late, &early]] {
        let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
        order.iter().for_each(|text| _ = import_and_mark(&mut markbook, text, &device));
        assert_eq!(list_rows(&markbook), [("A".into(), 100)]);
    }
}

#[test]
fn first_release_attempt_stays_one_attempt_across_rounds() {
    let student_device = FakeDevice::with_records(&[(
        "activity/b3bb1372-55026b0c",
        "v=1&activity=b3bb1372&round=1&marks=100w1&pupil=ghjmnpqr&seed=ghjmnpqr&moves=50&hints=1&stage=1&clock=900&at=1798192800000&sum=da2ff7e3",
    )]);
    let rounds = ["race?challenge=2", "guess?from=1&to=100", "numbers?large=1&seed=5b"];
    let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
    loop {
        let mut tab = ActivityTab::open_rounds(&rounds, Launch::Standalone, &student_device);
        tab.runner.confirm_same_student();
        import_and_mark(&mut markbook, &tab.submit_as("A"), &device);
        let total = tab.runner.attempt().compute_total(tab.runner.activity(), 100);
        assert_eq!(list_rows(&markbook), [("A".into(), total)]);
        match tab.runner.get_stage(&student_device) {
            Stage::Round(session) if session.has_ended() => tab.advance_round(),
            Stage::Round(session) => {
                _ = tab.handle_input(choose_next_input(&session, &student_device))
            }
            _ => break assert_eq!(tab.get_percents().len(), 3),
        }
    }
}

#[test]
fn one_attempt_under_two_names_is_reported_as_a_copy() {
    let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
    import_and_mark(
        &mut markbook,
        &[
            create_correct_envelope(1),
            create_correct_envelope(2),
            create_envelope(1, "Friend", &[NUMBERS], METHOD),
        ]
        .concat(),
        &device,
    );
    assert_eq!(
        [0, 1, 2].map(|index| markbook.get_selected().unwrap().find_copy(index)),
        [Some(2), None, Some(0)]
    );
}

#[test]
fn altered_rounds_create_another_assignment() {
    let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
    let easier = create_envelope(3, "C", &["numbers?tiles=100,25,6,7,3,9&target=600"], "100*6");
    assert_eq!(
        import_and_mark(
            &mut markbook,
            &[easier, create_correct_envelope(1), create_correct_envelope(2)].concat(),
            &device
        )
        .other_assignment_count,
        1
    );
    assert_eq!(
        (count_submissions(&markbook), list_rows(&markbook).len(), markbook.has_title_conflict()),
        (vec![1, 2], 2, true)
    );
}

#[test]
fn second_class_receives_only_new_submissions() {
    let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
    import_and_mark(&mut markbook, &create_correct_envelope(1), &device);
    markbook.add_class(&device);
    import_and_mark(
        &mut markbook,
        &[create_correct_envelope(1), create_correct_envelope(2), create_correct_envelope(3)]
            .concat(),
        &device,
    );
    assert_eq!(count_submissions(&reload_markbook(&device)), [1, 2]);
    let second = markbook.get_selected().unwrap().submissions()[0].envelope.clone();
    markbook.remove_submission(&second, &device);
    assert_eq!(list_rows(&markbook), [("Pupil 3".into(), 100)]);
    markbook.remove_selected(&device);
    assert_eq!(
        (list_rows(&markbook), device.list_keys().len()),
        (vec![("Pupil 1".into(), 100)], 1)
    );
}

#[test]
fn class_file_loads_on_another_device_under_its_name() {
    let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
    import_and_mark(
        &mut markbook,
        &[create_correct_envelope(1), create_correct_envelope(2)].concat(),
        &device,
    );
    markbook.rename_class(" 5B & 数学 ", &device).unwrap();
    let (other_device, mut other_markbook) = (FakeDevice::new(), Markbook::default());
    import_and_mark(&mut other_markbook, &create_correct_envelope(3), &other_device);
    import_and_mark(
        &mut other_markbook,
        &markbook.get_selected().unwrap().format_class_file(),
        &other_device,
    );
    assert_eq!(
        (other_markbook.get_selected().unwrap().class_name(), count_submissions(&other_markbook)),
        ("5B & 数学", vec![1, 2])
    );
    assert_eq!(list_rows(&other_markbook), list_rows(&markbook));
}

#[test]
fn class_over_the_import_limit_loads_from_its_file() {
    let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
    let create_envelope = |student_index| {
        forge_envelope('1', "A", &format!("H\n\n\nrace?challenge=1\n{student_index}")) + "\n"
    };
    import_and_mark(
        &mut markbook,
        &(1..=MAX_IMPORT_SUBMISSIONS).map(create_envelope).collect::<String>(),
        &device,
    );
    import_and_mark(&mut markbook, &create_envelope(0), &device);
    for name in ["", "5B"] {
        markbook.rename_class(name, &device).unwrap();
        let mut other_markbook = Markbook::default();
        import_and_mark(
            &mut other_markbook,
            &markbook.get_selected().unwrap().format_class_file(),
            &FakeDevice::new(),
        );
        assert_eq!(
            (
                other_markbook.get_selected().unwrap().class_name(),
                count_submissions(&other_markbook)
            ),
            (name, vec![MAX_IMPORT_SUBMISSIONS + 1])
        );
    }
}

#[test]
fn class_stays_pending_and_intact_while_storage_is_full() {
    let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
    let get_pending_flags = |markbook: &Markbook| {
        [
            markbook.get_selected().unwrap().has_pending_write(&device),
            has_important_pending_write(&device),
        ]
    };
    import_and_mark(&mut markbook, &create_correct_envelope(1), &device);
    let stored = device.storage.borrow().clone();
    device.is_full.set(true);
    ActivityTab::open(Launch::Standalone, &device).submit_text(METHOD);
    assert_eq!(
        get_pending_flags(&markbook),
        [false, true],
        "the attempt is pending, but not the class"
    );
    device.pending_writes.take();

    import_and_mark(&mut markbook, &create_correct_envelope(2), &device);
    assert_eq!((get_pending_flags(&markbook), &*device.storage.borrow()), ([true; 2], &stored));
    assert_eq!(list_rows(&reload_markbook(&device)).len(), 2);
    let mut other_markbook = Markbook::default();
    import_and_mark(
        &mut other_markbook,
        &markbook.get_selected().unwrap().format_class_file(),
        &FakeDevice::new(),
    );
    assert_eq!(list_rows(&other_markbook), list_rows(&markbook));

    device.is_full.set(false);
    import_and_mark(&mut markbook, &create_correct_envelope(3), &device);
    assert_eq!(get_pending_flags(&markbook), [false; 2]);
    device.pending_writes.take();
    assert_eq!(list_rows(&reload_markbook(&device)).len(), 3);
}

#[test]
fn pending_class_merges_with_another_tabs_record() {
    let student_device = FakeDevice::new();
    let mut tab = ActivityTab::open_rounds(&[NUMBERS], Launch::Standalone, &student_device);
    let unplayed = tab.submit_as("A");
    tab.submit_text(METHOD);
    // The stored record is first shorter than the pending one, and then longer.
    for other_students in [3..4, 3..9] {
        let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
        import_and_mark(&mut markbook, &unplayed, &device);
        let key = markbook.get_selected().unwrap().key().to_owned();
        let other_tab = FakeDevice::with_records(&[(&key, &device.get_item(&key).unwrap())]);
        device.is_full.set(true);
        import_and_mark(
            &mut markbook,
            &[tab.submit_as("A"), create_correct_envelope(1), create_correct_envelope(2)].concat(),
            &device,
        );
        import_and_mark(
            &mut Markbook::load(&other_tab),
            &other_students.clone().map(create_correct_envelope).collect::<String>(),
            &other_tab,
        );

        let [pending, stored] = [&device, &other_tab].map(|tab| tab.get_item(&key).unwrap());
        device.set_item(&key, &merge_with_stored(&key, &pending, &stored).unwrap());
        assert!(markbook.synchronize(&device) && has_important_pending_write(&device));
        let rows = list_rows(&reload_markbook(&device));
        assert_eq!(
            (&rows[0], rows.len(), count_submissions(&markbook)),
            (&("A".into(), 100), other_students.end, vec![other_students.end])
        );
    }
}

#[test]
fn other_pending_record_is_discarded_unless_it_is_longer() {
    let merge = |stored| merge_with_stored("game/race", "abc", stored);
    assert_eq!(["ab", "abd"].map(merge), [Some("abc".into()), None]);
}

#[test]
fn two_tabs_retain_each_others_submissions() {
    let device = FakeDevice::new();
    let mut first_tab = Markbook::load(&device);
    import_and_mark(&mut first_tab, &create_correct_envelope(1), &device);
    let mut other = Markbook::load(&device);
    import_and_mark(&mut first_tab, &create_correct_envelope(2), &device);
    import_and_mark(&mut other, &create_correct_envelope(3), &device);
    first_tab.rename_class("5B", &device).unwrap();
    assert!(other.synchronize(&device) && !other.synchronize(&device));
    assert_eq!(
        (count_submissions(&other), other.get_selected().unwrap().class_name()),
        (vec![3], "5B")
    );
}

#[test]
fn unreadable_class_is_not_overwritten() {
    let device = FakeDevice::with_records(&[("class/fresh0", "v=2&later=yes")]);
    import_and_mark(&mut Markbook::load(&device), &create_correct_envelope(1), &device);
    assert_eq!(device.get_item("class/fresh0").unwrap(), "v=2&later=yes");
    assert_eq!(list_rows(&reload_markbook(&device)).len(), 1);
    assert!(!device.warnings.borrow().is_empty());
}

#[test]
fn submission_is_stored_before_the_dictionary_loads() {
    let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
    device.has_dictionary.set(false);
    let text = create_envelope(1, "A", &[CONUNDRUM], "countless");
    ImportQueue::from_sources(&[ImportSource::from_text(text)])
        .unwrap()
        .finish(&mut markbook, &device);
    assert_eq!(markbook.mark_next(&device), MarkingProgress::NeedsDictionary);
    device.has_dictionary.set(true);
    assert_eq!(list_rows(&reload_markbook(&device)), [("A".into(), 100)]);
}

#[test]
fn frozen_class_loads_completely() {
    let device = FakeDevice::with_records(&[(
        "class/a",
        include_str!("../../../formats/tests/frozen/class.txt").trim(),
    )]);
    let markbook = reload_markbook(&device);
    assert_eq!(markbook.get_selected().unwrap().class_name(), "5B");
    assert_eq!(list_rows(&markbook), [("Pupil 1".into(), 100), ("Pupil 2".into(), 50)]);
}

#[test]
fn names_stay_text_in_csv() {
    let names = ["=1+1", "+a", "-b", "@c", "＝d", "007", "e \"f\", g; h", "王"]
        .map(|name| Cell::Text(name.into()));
    let rows =
        [names.to_vec(), vec![Cell::Date("2027-03-09".into()), Cell::Empty, Cell::Number(80)]];
    assert_eq!(
        format_csv(&rows, ","),
        "\u{feff}\"'=1+1\",\"'+a\",\"'-b\",\"'@c\",\"'＝d\",\"'007\",\"e \"\"f\"\", g; h\",\"王\"\r\n2027-03-09,,80\r\n"
    );
}
