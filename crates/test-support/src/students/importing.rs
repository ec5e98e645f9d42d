use on_target_classroom::results::{
    AssignmentResults, ImportQueue, ImportReport, ImportSource, Markbook, MarkingProgress,
};

use crate::device::FakeDevice;

pub fn import_and_mark(markbook: &mut Markbook, text: &str, device: &FakeDevice) -> ImportReport {
    let queue = ImportQueue::from_sources(&[ImportSource::from_text(text.into())]).unwrap();
    let report = queue.finish(markbook, device);
    mark_all(markbook, device);
    report
}

pub fn mark_all(markbook: &mut Markbook, device: &FakeDevice) {
    while let MarkingProgress::InProgress { .. } = markbook.mark_next(device) {}
}

/// The name and the percentage of each submission in the selected assignment.
pub fn list_rows(markbook: &Markbook) -> Vec<(String, u32)> {
    let submissions = markbook.get_selected().map_or(&[][..], AssignmentResults::submissions);
    submissions
        .iter()
        .map(|item| (item.name.clone(), item.marks.as_ref().unwrap().percent))
        .collect()
}
