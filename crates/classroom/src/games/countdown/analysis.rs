//! Findings about numbers rounds, letters rounds and conundrums.

use on_target_engine::countdown::{Answer, Refusal, Round, Table};
use on_target_engine::marks::{Mark, Reason};
use on_target_engine::numbers::{Method, MethodRefusal, MoveRefusal, StepFault, Technique};
use on_target_engine::{Colour, letters};
use on_target_session::games::countdown::{Countdown, CountdownError};
use on_target_session::{Game, MoveError};

use crate::analysis::{GameAnalysis, GameObservation, RoundContext};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CountdownObservation {
    /// Only for a shared puzzle. Methods that differ only in their order are equal.
    Method(Method),
    /// Only for a shared puzzle.
    Word(String),
    Technique(Technique),
    FoundBestAnswer,
    Mistake(CountdownMistake),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CountdownMistake {
    NotANumber,
    BelowOne,
    NotWhole,
    NotATile,
    UsedTooOften,
    Arithmetic,
    Notation,
    /// The method would have reached the target with different brackets.
    Brackets,
    NotAsDeclared,
    /// The word is empty unless the puzzle was shared.
    NotAWord(String),
    SuboptimalAnswer,
    GaveUp,
    NoAnswer,
}

impl GameObservation for CountdownObservation {
    fn is_mistake(&self) -> bool {
        matches!(self, Self::Mistake(_))
    }
}

impl GameAnalysis for Countdown {
    type Observation = CountdownObservation;

    fn collect_observations(&self, context: RoundContext) -> Vec<CountdownObservation> {
        let Some(mark) = context.mark else { return Vec::new() };
        let round = self.position().round();
        let technique = round.technique(Colour::Blue).map(CountdownObservation::Technique);
        let answer = context.is_puzzle_shared.then(|| normalize_answer(round)).flatten();
        [classify_mark(mark)].into_iter().chain(technique).chain(answer).collect()
    }

    fn classify_rejection(
        error: &MoveError,
        text: &str,
        context: RoundContext,
    ) -> Option<CountdownObservation> {
        let mistake = match (error, error.downcast_ref()) {
            (MoveError::NotANumber(_), _) => CountdownMistake::NotANumber,
            (_, Some(CountdownError::Brackets(_))) => CountdownMistake::Brackets,
            (_, Some(&CountdownError::Move(refusal))) => classify_refusal(refusal, text, context)?,
            (_, Some(CountdownError::Key(_)) | None) => return None,
        };
        Some(CountdownObservation::Mistake(mistake))
    }
}

fn classify_mark(mark: Mark) -> CountdownObservation {
    match mark.reason {
        _ if mark.earned == 100 => CountdownObservation::FoundBestAnswer,
        Reason::Revealed => CountdownObservation::Mistake(CountdownMistake::GaveUp),
        Reason::NoAnswer => CountdownObservation::Mistake(CountdownMistake::NoAnswer),
        _ => CountdownObservation::Mistake(CountdownMistake::SuboptimalAnswer),
    }
}

/// The student's answer, in a form that equals any equivalent answer.
fn normalize_answer(round: &Round) -> Option<CountdownObservation> {
    let has_fixed_order = round.working().is_some_and(|working| working.puzzle().signs().is_some());
    match round.answer(Colour::Blue)? {
        Answer::Method(method) if has_fixed_order => {
            Some(CountdownObservation::Method(method.clone()))
        }
        Answer::Method(method) => Some(CountdownObservation::Method(method.in_easiest_order())),
        Answer::Word(word) if matches!(round.table(), Table::Letters(_)) => {
            Some(CountdownObservation::Word(word.text().to_ascii_uppercase()))
        }
        _ => None,
    }
}

fn classify_refusal(
    refusal: Refusal,
    text: &str,
    context: RoundContext,
) -> Option<CountdownMistake> {
    Some(match refusal {
        Refusal::Step(MoveRefusal::Step(step)) | Refusal::Method(MethodRefusal::Step(step)) => {
            match step.fault {
                StepFault::Negative | StepFault::Zero => CountdownMistake::BelowOne,
                StepFault::NotWhole => CountdownMistake::NotWhole,
                StepFault::NotAllowed => return None,
            }
        }
        Refusal::Method(MethodRefusal::NotATile(_))
        | Refusal::Word(letters::Refusal::NotThere(_)) => CountdownMistake::NotATile,
        Refusal::Method(MethodRefusal::UsedTooOften { .. })
        | Refusal::Word(letters::Refusal::UsedTooOften { .. }) => CountdownMistake::UsedTooOften,
        Refusal::Method(MethodRefusal::WrongResult { .. }) => CountdownMistake::Arithmetic,
        Refusal::Method(_) => CountdownMistake::Notation,
        Refusal::NotAsDeclared { .. } => CountdownMistake::NotAsDeclared,
        Refusal::Word(refusal) if refusal.is_unlisted() => {
            let text = if context.is_puzzle_shared { text } else { "" };
            let word = letters::folded(text).replace(|c: char| !c.is_ascii_lowercase(), "");
            CountdownMistake::NotAWord(word.to_ascii_uppercase())
        }
        _ => return None,
    })
}
