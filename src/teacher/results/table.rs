//! An assignment prepared for display: its row order, its labels, and a report for each round.

use on_target_classroom::results::{AssignmentResults, RoundReport, Score};
use wasm_bindgen::JsValue;

use crate::games::describe_link;
use crate::i18n::join_with_dots;
use crate::i18n::names::get_activity_title;
use crate::platform::intl::compare_names;
use crate::play::presenter::GameDescription;

#[derive(Default)]
pub struct ResultsTable {
    /// The submission index of each row, from the top.
    pub row_order: Vec<usize>,
    /// By submission index.
    display_names: Vec<String>,
    pub rounds: Vec<GameDescription>,
    /// By round index.
    pub reports: Vec<RoundReport>,
}

impl ResultsTable {
    pub fn new(assignment: &AssignmentResults, hides_names: bool) -> Self {
        let (submissions, links) = (assignment.submissions(), &assignment.activity().rounds);
        // Alphabetical order would reveal hidden names.
        let sort_keys: Vec<JsValue> = submissions
            .iter()
            .map(|item| JsValue::from(if hides_names { &item.attempt_id } else { &item.name }))
            .collect();
        let mut row_order: Vec<usize> = (0..submissions.len()).collect();
        row_order.sort_by(|&left, &right| compare_names(&sort_keys[left], &sort_keys[right]));
        let mut display_names: Vec<_> = submissions.iter().map(|item| item.name.clone()).collect();
        if hides_names {
            for (row_index, &submission_index) in row_order.iter().enumerate() {
                display_names[submission_index] = t!(results_pupil, number = row_index + 1);
            }
        }
        Self {
            row_order,
            display_names,
            rounds: links.iter().map(describe_link).collect(),
            reports: (0..links.len()).map(|index| RoundReport::new(assignment, index)).collect(),
        }
    }

    pub fn get_display_name(&self, submission_index: usize) -> &str {
        self.display_names.get(submission_index).map_or("", String::as_str)
    }

    /// As in "4. Race to 20".
    pub fn format_round_title(&self, round_index: usize) -> String {
        let name = self.rounds.get(round_index).map_or("", |round| &round.name);
        t!(recap_round, number = round_index + 1, name)
    }

    pub fn get_round_settings(&self, round_index: usize) -> &str {
        self.rounds.get(round_index).map_or("", |round| &round.summary)
    }

    /// The reasons to distrust a submission's mark. It is empty if there are none.
    pub fn format_warnings(
        &self,
        assignment: &AssignmentResults,
        submission_index: usize,
    ) -> String {
        let submission = assignment.submissions().get(submission_index);
        let Some(marks) = submission.and_then(|submission| submission.marks.as_ref()) else {
            return String::new();
        };
        let has_score = |predicate: fn(Score) -> bool| marks.list_scores().any(predicate);
        let copy_warning = assignment
            .find_copy(submission_index)
            .map(|copy_index| t!(results_twin, name = self.get_display_name(copy_index)));
        let warnings = [
            has_score(|score| matches!(score, Score::Invalid(_))).then(|| t!(results_flawed)),
            has_score(|score| matches!(score, Score::Unverified(_))).then(|| t!(results_unchecked)),
            has_score(|score| matches!(score, Score::NotPlayed | Score::Unfinished))
                .then(|| t!(results_unfinished)),
            copy_warning.as_deref(),
        ];
        join_with_dots(&warnings.into_iter().flatten().collect::<Vec<_>>())
    }
}

/// The activity's title, with the class's name if it has one.
pub fn format_assignment_title(assignment: &AssignmentResults) -> String {
    let title = get_activity_title(assignment.activity());
    match assignment.class_name() {
        "" => title,
        name => t!(results_class_title, name, title),
    }
}
