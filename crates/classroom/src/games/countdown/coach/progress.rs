//! A student's history with the coach: its storage, its scores over a term, and its import.

use on_target_formats::games::countdown::{CoachTopic, PracticeAttempt, PracticeHistory};
use on_target_session::Device;
use on_target_session::records::RecordSlot;

use super::record::SetRecord;
use super::skill::{SET_SIZE, SkillModel};

const RECORD_KEY: &str = "coach/progress";
/// It is measured back from the latest attempt, so that a holiday removes no scores.
const TERM_SECONDS: u32 = 14 * 7 * 24 * 3600;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub history: PracticeHistory,
    pub skill: SkillModel,
}

impl Progress {
    pub fn load(device: &dyn Device) -> Self {
        let history = load_history(device).1;
        Self { skill: SkillModel::new(&history.attempts, None), history }
    }

    pub fn suggest_topic(&self) -> CoachTopic {
        self.skill.suggest_topic(&self.history.attempts)
    }

    /// Returns the time in milliseconds and the [score](SkillModel::compute_score) after every
    /// [`SET_SIZE`] attempts of this term.
    pub fn list_term_scores(&self) -> Vec<(u64, u32)> {
        let attempts = &self.history.attempts;
        let Some(latest) = attempts.last() else { return Vec::new() };
        let term_start = latest.timestamp.saturating_sub(TERM_SECONDS);
        let start_index = attempts.partition_point(|attempt| attempt.timestamp < term_start);
        let mut skill = SkillModel::new(&attempts[..start_index], Some(attempts[0].topic));
        let mut scores = Vec::new();
        for set in attempts[start_index..].chunks(SET_SIZE) {
            set.iter().for_each(|attempt| skill.add_attempt(attempt));
            let time_ms = set.last().map(|last| 1000 * u64::from(last.timestamp));
            scores.extend(time_ms.map(|time_ms| (time_ms, skill.compute_score())));
        }
        scores
    }

    /// Returns whether `imported` needs no confirmation, because it is this student's or this
    /// history is empty.
    pub fn is_same_student(&self, imported: &PracticeHistory) -> bool {
        self.history.attempts.is_empty() || self.history.student_id == imported.student_id
    }

    /// Merges `imported` into the stored history, and returns the number of new attempts.
    pub fn import_history(imported: &PracticeHistory, device: &dyn Device) -> usize {
        let (slot, mut history) = load_history(device);
        let new_count =
            imported.attempts.iter().filter(|attempt| !history.attempts.contains(attempt)).count();
        history.student_id.clone_from(&imported.student_id);
        history.add_attempts(imported.attempts.clone());
        slot.write(device, history.to_fields());
        new_count
    }

    /// Removes the history and every set, for another student.
    pub fn clear(device: &dyn Device) {
        load_history(device).0.remove(device);
        CoachTopic::list_all().for_each(|topic| SetRecord::load(topic, device).slot.remove(device));
    }

    pub(super) fn record_attempt(mut attempt: PracticeAttempt, device: &dyn Device) {
        let (slot, mut history) = load_history(device);
        if history.student_id.is_empty() {
            history.student_id = device.generate_seed();
        }
        // Timestamps must increase even if the device's clock has been set back.
        let min_timestamp =
            history.attempts.last().map_or(0, |last| last.timestamp.saturating_add(1));
        attempt.timestamp = attempt.timestamp.max(min_timestamp);
        history.add_attempts(vec![attempt]);
        slot.write(device, history.to_fields());
    }
}

fn load_history(device: &dyn Device) -> (RecordSlot, PracticeHistory) {
    let mut history = None;
    let (slot, _) = RecordSlot::open(device, RECORD_KEY, &mut |fields| {
        history = PracticeHistory::parse(fields);
        history.is_some()
    });
    (slot, history.unwrap_or_default())
}
