//! Helpers that several test modules use.

use on_target_classroom::games::Observation;
use on_target_classroom::results::{Markbook, RoundReport};
use on_target_lms::Launch;
use on_target_session::games::race::Tally;
use on_target_session::{Game, Session};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::parse_link;
use on_target_test_support::students::{create_student_device, import_and_mark};

/// Each of `students` plays `rounds` on its own device, and its submission is then imported.
pub fn mark_class(rounds: &[&str], students: &[&dyn Fn(&mut ActivityTab)]) -> Markbook {
    let (device, mut markbook) = (FakeDevice::new(), Markbook::default());
    for (index, play) in students.iter().enumerate() {
        let student_device = create_student_device(index);
        let mut tab = ActivityTab::open_rounds(rounds, Launch::Standalone, &student_device);
        play(&mut tab);
        import_and_mark(&mut markbook, &tab.submit_as(&format!("Pupil {index}")), &device);
    }
    markbook
}

pub fn create_report(markbook: &Markbook, round_index: usize) -> RoundReport {
    RoundReport::new(markbook.get_selected().unwrap(), round_index)
}

/// The indices of the submissions that show `observation`. `None` if there are none.
pub fn find_students(
    markbook: &Markbook,
    round_index: usize,
    observation: impl Into<Observation>,
) -> Option<Vec<usize>> {
    let observation = observation.into();
    let mut findings = create_report(markbook, round_index).findings.into_iter();
    Some(findings.find(|finding| finding.observation == observation)?.submission_indices)
}

pub fn get_position<G: Game>(session: &Session) -> G::Position {
    session.game::<G>().unwrap().position().clone()
}

/// The wins of Blue and of Red in the tally for `route`.
pub fn get_win_counts(route: &str, device: &FakeDevice) -> (u32, u32) {
    let wins = Tally::load(&parse_link(route), device).unwrap().wins;
    (wins.blue, wins.red)
}
