//! The text of Countdown's hints, and what they highlight.

use on_target_engine::letters::{self, Dictionary};
use on_target_engine::numbers::{Advice, BracketHint, Fact, Hint, Move, Puzzle, Working};
use on_target_session::games::countdown::{Countdown, CountdownHint};
use on_target_session::{GameView, Session};

use super::techniques::{format_fact, get_technique_description, get_technique_name};
use super::wording::spell_letters;
use crate::i18n::join_sentences;

/// The stage of a hint that is on screen.
#[derive(Clone, PartialEq)]
pub struct OpenHint {
    hint: CountdownHint,
    pub text: String,
    pub stage: u8,
    pub stage_count: u8,
    /// The indices of the tiles that it refers to.
    pub tile_indices: Vec<usize>,
}

impl OpenHint {
    pub fn from_session(session: &Session, dictionary: Option<&Dictionary>) -> Option<Self> {
        let stage = Some(session.get_hint_stage()).filter(|&stage| stage > 0)?;
        let game = session.game::<Countdown>()?;
        let hints = game.list_hints(dictionary);
        let stage_count = hints.len() as u8;
        let stage = stage.min(stage_count);
        let hint = hints.into_iter().nth(usize::from(stage).checked_sub(1)?)?;
        let text = match &hint {
            &CountdownHint::Numbers(advice, stage) => {
                let working = game.get_hinted_working()?;
                format_numbers_hint(&working, advice, stage, game.is_hint_about_text())
            }
            &CountdownHint::Brackets(hint, stage) => {
                format_brackets_hint(game.round().working()?.puzzle(), hint, stage)
            }
            CountdownHint::Letters(hint) => format_letters_hint(hint),
        };
        let tile_indices = find_hinted_tiles(game, &hint).unwrap_or_default();
        Some(Self { hint, text, stage, stage_count, tile_indices })
    }

    pub fn get_numbers_hint(&self) -> Option<Hint> {
        let CountdownHint::Numbers(advice, _) = self.hint else { return None };
        Some(advice.hint)
    }

    pub fn get_next_step(&self) -> Option<Move> {
        let Hint::Reachable { next, .. } = self.get_numbers_hint()? else { return None };
        Some(next)
    }

    /// Returns the fact that it has revealed, and the goal that the fact leads to.
    pub fn get_fact(&self) -> Option<(Fact, u64)> {
        match self.hint {
            CountdownHint::Numbers(Advice { hint: Hint::Reachable { goal, .. }, idea }, 2..) => {
                Some((idea?.1, goal))
            }
            _ => None,
        }
    }
}

pub fn format_letters_hint(hint: &letters::Hint) -> String {
    match *hint {
        letters::Hint::Length(length) => t!(countdown_word_with, length),
        letters::Hint::Starts(ref start) => t!(countdown_starts, start = spell_letters(start)),
        letters::Hint::StartsAndEnds { ref start, missing, ref end } => {
            let (start, end) = (spell_letters(start), spell_letters(end));
            t!(countdown_starts_and_ends, start, end, missing)
        }
    }
}

fn find_hinted_tiles(game: GameView<Countdown>, hint: &CountdownHint) -> Option<Vec<usize>> {
    match *hint {
        CountdownHint::Brackets(BracketHint::Change { pair, .. }, 3) => Some(vec![pair.0, pair.1]),
        _ if game.is_hint_about_text() => None,
        CountdownHint::Numbers(advice, 2) => {
            Some(game.round().working()?.places_of(&advice.idea?.1.numbers()))
        }
        CountdownHint::Numbers(Advice { hint: Hint::Reachable { next, .. }, .. }, 3) => {
            Some(vec![next.first, next.second])
        }
        _ => None,
    }
}

/// `is_typed` is whether `working` came from the entry instead of the tiles.
fn format_numbers_hint(working: &Working, advice: Advice, stage: u8, is_typed: bool) -> String {
    let Advice { hint, idea } = advice;
    let (Hint::Reached { goal } | Hint::Reachable { goal, .. } | Hint::Lost { goal, .. }) = hint;
    let fact = idea.map(|(_, fact)| format_fact(fact, goal)).unwrap_or_default();
    let (target, goal) = (working.puzzle().target().to_string(), goal.to_string());
    let preface = (goal != target).then(|| t!(countdown_cannot_be_made, target, goal));
    let (summary, detail) = match (hint, idea) {
        (Hint::Reached { .. }, _) => (t!(countdown_you_have_it, goal), None),
        (Hint::Reachable { .. }, Some((technique, _))) if stage == 1 => (
            t!(countdown_can_reach, goal, begun = !working.moves().is_empty()),
            Some(t!(
                technique_suits,
                name = get_technique_name(technique),
                idea = get_technique_description(technique)
            )),
        ),
        (Hint::Reachable { .. }, Some(_)) if stage == 2 => (fact, None),
        (Hint::Reachable { steps_left, step, .. }, _) => (
            t!(countdown_try_step, step = step.to_string()),
            (steps_left > 1).then(|| t!(countdown_steps_after, goal, steps = steps_left - 1)),
        ),
        (Hint::Lost { index, step, .. }, _) => (
            t!(countdown_cannot_reach, goal),
            (stage > 1).then(|| {
                let (number, step) = (index + 1, step.to_string());
                t!(countdown_step_lost_it, typed = is_typed, number, step)
            }),
        ),
    };
    join_sentences(&[&preface.unwrap_or_default(), &summary, &detail.unwrap_or_default()])
}

fn format_brackets_hint(puzzle: &Puzzle, hint: BracketHint, stage: u8) -> String {
    let target = puzzle.target().to_string();
    let BracketHint::Change { makes, last, pair, is_to_add } = hint else {
        return t!(countdown_you_have_it, goal = target);
    };
    match (stage, makes) {
        (1, Some(value)) => t!(brackets_hint_makes, makes = value.to_string(), target),
        (1, None) => t!(brackets_hint_breaks).into(),
        (2, _) => t!(brackets_hint_last, step = last.to_string()),
        _ => t!(
            brackets_hint_pair,
            add = is_to_add,
            part = puzzle.part_of_row(pair).replace(' ', "\u{a0}")
        ),
    }
}
