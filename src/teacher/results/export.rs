//! A class as files: its marks for a spreadsheet, and its submissions for another device.

use on_target_classroom::results::AssignmentResults;
use on_target_formats::csv::{Cell, format_csv};

use super::state::ResultsState;
use super::table::{ResultsTable, format_assignment_title};
use crate::platform::files::save_file;
use crate::platform::intl::device_has_decimal_comma;

/// The file always has the real names, since it is the teacher's own record.
pub fn download_csv(results: ResultsState) {
    download_assignment(results, "csv", |assignment| {
        let separator = if device_has_decimal_comma() { ";" } else { "," };
        format_csv(&create_rows(assignment), separator)
    });
}

pub fn download_class_file(results: ResultsState) {
    download_assignment(results, "txt", AssignmentResults::format_class_file);
}

fn download_assignment(
    results: ResultsState,
    extension: &str,
    format_contents: fn(&AssignmentResults) -> String,
) {
    results.with_assignment_untracked(|assignment| {
        let file = format!("{}.{extension}", format_assignment_title(assignment));
        if save_file(&file, format_contents(assignment).as_bytes()).is_ok() {
            results.announcer.announce(&t!(share_downloading, file));
        }
    });
}

fn create_rows(assignment: &AssignmentResults) -> Vec<Vec<Cell>> {
    let table = ResultsTable::new(assignment, false);
    let rows = table.row_order.iter().filter_map(|&index| create_row(assignment, &table, index));
    std::iter::once(create_header(&table)).chain(rows).collect()
}

fn create_header(table: &ResultsTable) -> Vec<Cell> {
    let leading = [t!(results_name), t!(results_date), t!(results_percent)].map(String::from);
    let rounds = (0..table.rounds.len()).map(|index| table.format_round_title(index));
    let trailing = [t!(results_hints), t!(results_seconds), t!(results_notes)].map(String::from);
    leading.into_iter().chain(rounds).chain(trailing).map(Cell::Text).collect()
}

/// `None` if the submission is unmarked.
fn create_row(
    assignment: &AssignmentResults,
    table: &ResultsTable,
    submission_index: usize,
) -> Option<Vec<Cell>> {
    let marks = assignment.submissions().get(submission_index)?.marks.as_ref()?;
    let mut row = vec![
        Cell::Text(table.get_display_name(submission_index).into()),
        Cell::Date(marks.date.clone()),
        Cell::Number(marks.percent),
    ];
    row.extend(marks.list_scores().map(|score| score.percent().map_or(Cell::Empty, Cell::Number)));
    row.extend([
        Cell::Number(marks.count_hints()),
        Cell::Number(marks.sum_think_seconds()),
        Cell::Text(table.format_warnings(assignment, submission_index)),
    ]);
    Some(row)
}
