//! A student's skill at each topic, recomputed from their attempts.
//!
//! The log odds of solving a puzzle are those of a practised player, plus the student's overall
//! skill, plus an offset for the topic. Each attempt updates both estimates, by more while their
//! variance is high.

use on_target_engine::numbers::Technique;
use on_target_formats::games::countdown::{CoachTopic, PracticeAttempt};

/// The number of puzzles in a set.
pub const SET_SIZE: usize = 5;

/// The prior for a new student, which is lower if they start with junior puzzles.
const OVERALL_PRIOR: Estimate = Estimate { mean: -1.5, variance: 4.0 };
const JUNIOR_OVERALL_PRIOR: Estimate = Estimate { mean: -6.0, ..OVERALL_PRIOR };
const TOPIC_PRIOR: Estimate = Estimate { mean: 0.0, variance: 0.4 };
/// It is added to a variance at each attempt, since students learn.
const PROCESS_VARIANCE: f64 = 0.02;

/// In the first `PLACEMENT_ATTEMPTS`, a solve within `FAST_SOLVE_SECONDS` counts as a solve of a
/// puzzle that is harder by `FAST_SOLVE_BONUS`.
const PLACEMENT_ATTEMPTS: usize = 10;
const FAST_SOLVE_SECONDS: u32 = 25;
const FAST_SOLVE_BONUS: f64 = 1.5;

/// A topic is mastered at this probability of solving one of its typical puzzles.
const MASTERY_PROBABILITY: f64 = 0.8;
/// The approximate log odds by which a topic's easiest puzzles exceed its typical ones.
const EASIEST_PUZZLE_OFFSET: f64 = 2.5;

#[derive(Clone, Debug, PartialEq)]
pub struct SkillModel {
    overall: Estimate,
    topics: Vec<TopicSkill>,
}

#[derive(Clone, Debug, PartialEq)]
struct TopicSkill {
    topic: CoachTopic,
    offset: Estimate,
    attempt_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Estimate {
    mean: f64,
    variance: f64,
}

impl SkillModel {
    /// The [score](Self::compute_score) of a practised player.
    pub const PRACTISED_SCORE: u32 = 75;

    /// `first_topic` selects the prior if `attempts` is empty.
    pub fn new(attempts: &[PracticeAttempt], first_topic: Option<CoachTopic>) -> Self {
        let first_topic = attempts.first().map(|attempt| attempt.topic).or(first_topic);
        let is_junior = first_topic == Some(CoachTopic::Junior);
        let create_prior = |topic| TopicSkill { topic, offset: TOPIC_PRIOR, attempt_count: 0 };
        let mut model = Self {
            overall: if is_junior { JUNIOR_OVERALL_PRIOR } else { OVERALL_PRIOR },
            topics: CoachTopic::list_all().map(create_prior).collect(),
        };
        attempts.iter().for_each(|attempt| model.add_attempt(attempt));
        model
    }

    pub fn count_attempts(&self, topic: CoachTopic) -> usize {
        self.find_topic(topic).map_or(0, |skill| skill.attempt_count)
    }

    /// Returns 0 to 100. The maximum requires a complete set of `topic` itself.
    pub fn compute_mastery(&self, topic: CoachTopic) -> u32 {
        let skill = self.compute_typical_probability(topic) / MASTERY_PROBABILITY;
        let attempt_count = self.count_attempts(topic).min(SET_SIZE);
        (100.0 * skill.min(1.0) * attempt_count as f64 / SET_SIZE as f64) as u32
    }

    /// Returns 0 to 100, over all topics.
    pub fn compute_score(&self) -> u32 {
        let total: f64 = CoachTopic::list_all().map(|topic| self.get_skill(topic)).sum();
        let mean = total / self.topics.len() as f64;
        (f64::from(Self::PRACTISED_SCORE) + 7.5 * mean).clamp(0.0, 100.0) as u32
    }

    /// Returns the easiest attainable topic that needs practice, unless it fills the last two sets
    /// of `attempts`. If there is none, returns the hard topic with the fewest attempts.
    pub(super) fn suggest_topic(&self, attempts: &[PracticeAttempt]) -> CoachTopic {
        let is_attainable = |topic: &CoachTopic| {
            let ease = get_typical_ease(*topic) + EASIEST_PUZZLE_OFFSET;
            *topic == CoachTopic::Junior || self.compute_probability(*topic, ease) >= 0.7
        };
        // Only the two topics that need no explanation may be skipped without an attempt.
        let needs_practice = |topic: &CoachTopic| {
            let is_basic =
                matches!(topic, CoachTopic::Junior | CoachTopic::Technique(Technique::Add));
            self.compute_typical_probability(*topic) < MASTERY_PROBABILITY
                || !is_basic && self.count_attempts(*topic) == 0
        };
        let recent_attempts = attempts.iter().rev().take(2 * SET_SIZE);
        let is_repeated = |topic: &CoachTopic| {
            recent_attempts.clone().filter(|attempt| attempt.topic == *topic).count() > SET_SIZE + 2
        };
        let candidates = CoachTopic::list_all().filter(is_attainable).filter(needs_practice);
        let find_hard_topic = || {
            let hard_topics = CoachTopic::list_all().filter(|&topic| get_typical_ease(topic) < 1.0);
            hard_topics.filter(is_attainable).min_by_key(|&topic| self.count_attempts(topic))
        };
        let preferred = candidates.clone().find(|topic| !is_repeated(topic));
        preferred
            .or_else(find_hard_topic)
            .or(candidates.clone().next())
            .unwrap_or(CoachTopic::Junior)
    }

    pub(super) fn add_attempt(&mut self, attempt: &PracticeAttempt) {
        let attempt_count: usize = self.topics.iter().map(|skill| skill.attempt_count).sum();
        let is_fast = attempt_count < PLACEMENT_ATTEMPTS
            && attempt.hints == Some(0)
            && attempt.seconds <= FAST_SOLVE_SECONDS;
        let ease = f64::from(attempt.ease) / 10.0 - if is_fast { FAST_SOLVE_BONUS } else { 0.0 };
        let probability = self.compute_probability(attempt.topic, ease);
        let Some(skill) = self.topics.iter_mut().find(|skill| skill.topic == attempt.topic) else {
            return;
        };
        // A very unlikely result implies that the estimate is wrong, not that it is precise.
        let weight = (probability * (1.0 - probability)).max(0.1);
        let divisor = 1.0 + (self.overall.variance + skill.offset.variance) * weight;
        let residual = compute_credit(attempt.hints) - probability;
        for estimate in [&mut self.overall, &mut skill.offset] {
            estimate.mean += estimate.variance * residual / divisor;
            // A fast solve gives no upper bound, so the next update may be as large.
            if !is_fast {
                estimate.variance +=
                    PROCESS_VARIANCE - estimate.variance.powi(2) * weight / divisor;
            }
        }
        skill.attempt_count += 1;
    }

    /// Returns the student's log odds at `topic`, minus a practised player's.
    pub(super) fn get_skill(&self, topic: CoachTopic) -> f64 {
        self.overall.mean + self.find_topic(topic).map_or(0.0, |skill| skill.offset.mean)
    }

    /// Returns the probability of a solve. `ease` is the log odds for a practised player.
    pub(super) fn compute_probability(&self, topic: CoachTopic, ease: f64) -> f64 {
        1.0 / (1.0 + (-ease - self.get_skill(topic)).exp())
    }

    fn compute_typical_probability(&self, topic: CoachTopic) -> f64 {
        self.compute_probability(topic, get_typical_ease(topic))
    }

    fn find_topic(&self, topic: CoachTopic) -> Option<&TopicSkill> {
        self.topics.iter().find(|skill| skill.topic == topic)
    }
}

/// Returns the success of an attempt from 0 to 1. `hint_count` is `None` if it is unsolved. The
/// third hint reveals a step.
pub(super) fn compute_credit(hint_count: Option<u8>) -> f64 {
    match hint_count {
        Some(0) => 1.0,
        Some(1) => 0.7,
        Some(2) => 0.4,
        _ => 0.0,
    }
}

/// Returns the median predicted log odds of the puzzles that are dealt for `topic`.
pub fn get_typical_ease(topic: CoachTopic) -> f64 {
    match topic {
        CoachTopic::Junior => 5.5,
        CoachTopic::Technique(Technique::Add) => 4.1,
        CoachTopic::Technique(Technique::Adjust) => 3.0,
        CoachTopic::Technique(Technique::Multiplier) => 2.0,
        CoachTopic::Technique(Technique::Split) => -0.3,
        CoachTopic::Technique(Technique::Factors) => -1.0,
        CoachTopic::Technique(Technique::Small) => 0.9,
    }
}
