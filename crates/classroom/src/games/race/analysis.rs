use on_target_engine::Colour;
use on_target_engine::race::{self, Opening, Plan, Task, Verdict};
use on_target_session::games::race::{Race, RaceTask};
use on_target_session::{Game, MoveError};

use super::observation::{RaceMistake, RaceObservation};
use crate::analysis::{GameAnalysis, RoundContext};

impl GameAnalysis for Race {
    type Observation = RaceObservation;

    const IGNORES_SEED_OF_LINKED_PUZZLE: bool = true;

    fn collect_observations(&self, _: RoundContext) -> Vec<RaceObservation> {
        let (game, student) = (self.position(), self.settings().get_student());
        let outcome = student.and_then(|student| analyze_outcome(game, student));
        outcome.into_iter().chain(analyze_sums(game)).collect()
    }

    fn classify_rejection(error: &MoveError, _: &str, _: RoundContext) -> Option<RaceObservation> {
        matches!(error, MoveError::NotANumber(_))
            .then_some(RaceObservation::Mistake(RaceMistake::NotANumber))
    }
}

impl GameAnalysis for RaceTask {
    type Observation = RaceObservation;

    const IGNORES_SEED_OF_LINKED_PUZZLE: bool = true;

    fn collect_observations(&self, _: RoundContext) -> Vec<RaceObservation> {
        let task = self.position();
        let mut observations = Vec::new();
        if task.has_given_up() {
            observations.push(RaceObservation::Mistake(RaceMistake::GaveUp));
        }
        if task.is_proved() {
            observations.push(RaceObservation::Proved { is_first_attempt: task.failures() == 0 });
        }
        match task {
            Task::First(openings) => {
                let answers = openings.answers().iter().enumerate();
                let mistakes = answers.filter_map(|(index, &actual)| {
                    classify_opening(actual, openings.right_answer(index))
                });
                observations.extend(mistakes.map(RaceObservation::Mistake));
                if observations.is_empty() && task.is_over() {
                    observations.push(RaceObservation::AllOpeningsCorrect);
                }
            }
            Task::Prove(proving) => {
                let first_plan = proving.plans().iter().find(|plan| !plan.marks.is_empty());
                let mistake = first_plan.and_then(|plan| find_plan_mistake(proving.game(), plan));
                observations.extend(mistake.map(RaceObservation::Mistake));
            }
            Task::Rule(stating) => {
                observations.extend(stating.gaps().iter().map(
                    |gap| match gap.words().to_owned() {
                        text if gap.is_right() => RaceObservation::CorrectRule(text),
                        text => RaceObservation::Mistake(RaceMistake::WrongRule(text)),
                    },
                ));
            }
        }
        observations
    }

    fn classify_rejection(
        error: &MoveError,
        text: &str,
        round: RoundContext,
    ) -> Option<RaceObservation> {
        Race::classify_rejection(error, text, round)
    }
}

/// `None` if `game` is unfinished, or `student` could not have won it.
fn analyze_outcome(game: &race::Game, student: Colour) -> Option<RaceObservation> {
    let (winner, review) = (game.outcome()?.winner, game.review());
    if winner == student {
        return Some(if review.slips.iter().any(|slip| slip.played.colour == student) {
            RaceObservation::WonAfterMistake
        } else {
            RaceObservation::WonWithoutMistake
        });
    }
    Some(RaceObservation::Mistake(match review.turning_point() {
        Some(slip) if slip.after_moves == 0 => {
            RaceMistake::LosingFirstMove { winning_card: slip.better.card }
        }
        Some(slip) => RaceMistake::LosingMove { total: slip.played.to, stone: slip.better.to },
        None if game.winning_starter(student)? == student => RaceMistake::WentSecond,
        None => RaceMistake::WentFirst,
    }))
}

fn analyze_sums(game: &race::Game) -> Vec<RaceObservation> {
    let mistakes: Vec<_> = game
        .sums()
        .iter()
        .filter_map(|sum| Some(sum.question.help(*sum.slips.first()?).slip))
        .map(|slip| RaceObservation::Mistake(RaceMistake::Sum(slip)))
        .collect();
    if mistakes.is_empty() && !game.sums().is_empty() {
        vec![RaceObservation::AllSumsCorrect]
    } else {
        mistakes
    }
}

fn classify_opening(actual: Opening, expected: Opening) -> Option<RaceMistake> {
    match (actual, expected) {
        _ if actual == expected => None,
        (Opening::Second, _) => Some(RaceMistake::WentSecond),
        (_, Opening::Second) => Some(RaceMistake::WentFirst),
        _ => Some(RaceMistake::WrongOpeningCard),
    }
}

/// Returns the mistake nearest the target, since that is where working backwards first failed.
fn find_plan_mistake(game: &race::Game, plan: &Plan) -> Option<RaceMistake> {
    let (expected, rules) = (game.winning_plan(plan.colour)?, game.rules());
    let is_refuted = matches!(game.prove(plan)?, Verdict::Refuted { .. });
    let compare_total =
        |total: i16| match (plan.marks.contains(&total), expected.marks.contains(&total)) {
            (true, false) => Some(RaceMistake::NotAStone(total)),
            (false, true) if is_refuted => Some(RaceMistake::MissedStone(total)),
            _ => None,
        };
    let starter_mistake =
        if plan.goes_first { RaceMistake::WentFirst } else { RaceMistake::WentSecond };
    (1..rules.length())
        .rev()
        .find_map(|distance| compare_total(rules.total_after(distance)))
        .or(is_refuted.then_some(starter_mistake))
}
