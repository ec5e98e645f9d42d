//! What a whole class did in one round.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::assignment::AssignmentResults;
use super::stored_submission::StoredSubmission;
use crate::games::Observation;

#[derive(Clone, Debug, PartialEq)]
pub struct RoundReport {
    /// The mean mark of the submissions that finished the round, if any did.
    pub mean_percent: Option<u32>,
    /// The number of distinct names in the class.
    pub student_count: usize,
    /// In descending order of frequency.
    pub findings: Vec<Finding>,
}

/// An observation, and the students that it applies to.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub observation: Observation,
    /// One for each student, however many attempts they submitted.
    pub submission_indices: Vec<usize>,
}

impl RoundReport {
    pub fn new(assignment: &AssignmentResults, round_index: usize) -> Self {
        let submissions = assignment.submissions();
        let students: Vec<_> = submissions.iter().map(StoredSubmission::get_student_key).collect();
        let mut percents = Vec::new();
        let mut indices_by_observation = BTreeMap::<&Observation, Vec<usize>>::new();
        let mut counted = BTreeSet::new();
        for (index, submission) in submissions.iter().enumerate() {
            let marks = submission.marks.as_ref();
            let Some(round) = marks.and_then(|marks| marks.rounds.get(round_index)) else {
                continue;
            };
            percents.extend(round.score.percent());
            for observation in &round.observations {
                if counted.insert((&students[index], observation)) {
                    indices_by_observation.entry(observation).or_default().push(index);
                }
            }
        }
        let mut findings: Vec<_> = indices_by_observation
            .into_iter()
            .map(|(observation, submission_indices)| Finding {
                observation: observation.clone(),
                submission_indices,
            })
            .collect();
        findings.sort_by_key(|finding| Reverse(finding.submission_indices.len()));
        let (sum, count) = (percents.iter().sum::<u32>(), percents.len() as u32);
        Self {
            mean_percent: (sum + count / 2).checked_div(count),
            student_count: students.iter().collect::<BTreeSet<_>>().len(),
            findings,
        }
    }

    /// `None` if there were several mistakes, and no two students made the same one.
    pub fn find_most_common_mistake(&self) -> Option<&Finding> {
        let mut mistakes = self.findings.iter().filter(|finding| finding.observation.is_mistake());
        let first = mistakes.next()?;
        (first.submission_indices.len() > 1 || mistakes.next().is_none()).then_some(first)
    }

    /// The index of the report with the lowest mean, unless all means are equal.
    pub fn find_hardest_round(reports: &[Self]) -> Option<usize> {
        let mut means = reports
            .iter()
            .enumerate()
            .filter_map(|(index, report)| Some((report.mean_percent?, index)));
        let (min_mean, index) = means.clone().min()?;
        means.any(|(mean, _)| mean > min_mean).then_some(index)
    }
}
