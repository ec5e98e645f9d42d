//! Selects a puzzle that the student will solve with a probability of about 75%.

use on_target_engine::SeededRng;
use on_target_engine::numbers::{Deal, Operations, Puzzle, Technique};
use on_target_formats::games::countdown::{CoachTopic, PracticeAttempt};

use super::skill::SkillModel;

/// It is slightly above 75%, since prediction errors move the success rate towards 50%.
const TARGET_LOG_ODDS: f64 = 1.25;
/// Below this, a junior puzzle replaces a technique's, and the retry of a miss is deferred.
const MIN_PROBABILITY: f64 = 0.5;
/// The minimum number of other puzzles between a miss and its retry.
const MIN_RETRY_GAP: usize = 3;
/// Only a miss among this number of latest attempts is retried.
const RETRY_WINDOW: usize = 60;

/// What omitting an unneeded tile adds to the log odds. Like `JUNIOR_LEVELS` it is an estimate,
/// since the television show has no such puzzles.
const EASE_PER_OMITTED_TILE: f64 = 0.4;
/// The maximum target, the operations, the number of tiles needed and the log odds.
const JUNIOR_LEVELS: [(u64, Operations, u32, f64); 7] = [
    (20, Operations::AddSubtract, 2, 8.5),
    (20, Operations::AddSubtract, 3, 7.7),
    (50, Operations::All, 2, 7.1),
    (20, Operations::All, 3, 6.5),
    (50, Operations::All, 3, 5.9),
    (100, Operations::All, 3, 5.3),
    (100, Operations::All, 4, 4.5),
];

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleSelection {
    pub puzzle: Puzzle,
    /// It may differ from the set's topic, for a junior puzzle or a retry.
    pub topic: CoachTopic,
    /// As in [`PracticeAttempt`].
    pub ease: i8,
    /// As in [`PracticeAttempt`].
    pub retry_of: Option<u32>,
}

/// Selects the next puzzle of a set on `topic`. If `is_first` in its set, it is never a retry.
pub(super) fn select_puzzle(
    topic: CoachTopic,
    attempts: &[PracticeAttempt],
    is_first: bool,
    rng: &mut SeededRng,
) -> Option<PuzzleSelection> {
    let skill = SkillModel::new(attempts, Some(topic));
    let may_retry = !is_first && attempts.last().is_some_and(|last| last.retry_of.is_none());
    if may_retry && let Some(retry) = select_retry(attempts, &skill, rng) {
        return Some(retry);
    }
    let selection = match topic {
        CoachTopic::Technique(technique) => {
            select_technique_puzzle(technique, TARGET_LOG_ODDS - skill.get_skill(topic), rng)
        }
        CoachTopic::Junior => None,
    };
    selection.filter(|selection| is_attainable(&skill, topic, selection.ease)).or_else(|| {
        select_junior_puzzle(TARGET_LOG_ODDS - skill.get_skill(CoachTopic::Junior), rng)
    })
}

/// Returns a variant of the oldest miss that is old enough, attainable and not yet retried.
fn select_retry(
    attempts: &[PracticeAttempt],
    skill: &SkillModel,
    rng: &mut SeededRng,
) -> Option<PuzzleSelection> {
    let window = &attempts[attempts.len().saturating_sub(RETRY_WINDOW)..];
    let is_due = |miss: &&PracticeAttempt| {
        window.iter().all(|other| other.retry_of != Some(miss.timestamp))
            && is_attainable(skill, miss.topic, miss.ease)
    };
    window[..window.len().saturating_sub(MIN_RETRY_GAP)].iter().filter(is_due).find_map(|miss| {
        let puzzle = miss.puzzle.as_ref()?.changed(rng)?;
        let is_junior = miss.topic == CoachTopic::Junior;
        let ease = if is_junior { miss.ease } else { round_to_tenths(compute_ease(&puzzle)) };
        Some(PuzzleSelection { puzzle, topic: miss.topic, ease, retry_of: Some(miss.timestamp) })
    })
}

fn select_technique_puzzle(
    technique: Technique,
    target_ease: f64,
    rng: &mut SeededRng,
) -> Option<PuzzleSelection> {
    let tile_counts = match target_ease {
        3.5.. => [3, 3, 3, 3, 3, 3, 3, 4],
        1.0.. => [3, 3, 3, 4, 4, 4, 5, 5],
        _ => [3, 4, 4, 5, 5, 5, 6, 6],
    };
    let create_deal =
        |count| Deal { technique: Some(technique), needs: Some(count), ..Deal::default() };
    // The standard game has six tiles, so each omitted tile has a cost.
    let compute_cost = |(ease, puzzle): &(f64, Puzzle)| {
        (100.0 * (ease - target_ease).abs()) as usize + 12 * (6 - puzzle.tiles().len())
    };
    let (ease, puzzle) = tile_counts
        .into_iter()
        .filter_map(|count| create_deal(count).deal(rng).ok())
        .flat_map(|puzzle| [puzzle.trimmed(0), puzzle.trimmed(1), puzzle])
        .map(|puzzle| (compute_ease(&puzzle), puzzle))
        .min_by_key(compute_cost)?;
    let topic = CoachTopic::Technique(technique);
    Some(PuzzleSelection { puzzle, topic, ease: round_to_tenths(ease), retry_of: None })
}

fn select_junior_puzzle(target_ease: f64, rng: &mut SeededRng) -> Option<PuzzleSelection> {
    let (max_target, operations, tile_count, ease) = JUNIOR_LEVELS
        .into_iter()
        .min_by_key(|(.., ease)| (100.0 * (ease - target_ease).abs()) as u32)?;
    let deal =
        Deal { junior: Some(max_target), operations, needs: Some(tile_count), ..Deal::default() };
    let (puzzle, ease) = (deal.deal(rng).ok()?, round_to_tenths(ease));
    Some(PuzzleSelection { puzzle, topic: CoachTopic::Junior, ease, retry_of: None })
}

fn is_attainable(skill: &SkillModel, topic: CoachTopic, ease_tenths: i8) -> bool {
    skill.compute_probability(topic, f64::from(ease_tenths) / 10.0) >= MIN_PROBABILITY
}

fn compute_ease(puzzle: &Puzzle) -> f64 {
    puzzle.log_odds().unwrap_or(0.0) + EASE_PER_OMITTED_TILE * (6 - puzzle.tiles().len()) as f64
}

fn round_to_tenths(ease: f64) -> i8 {
    (10.0 * ease).round() as i8
}
