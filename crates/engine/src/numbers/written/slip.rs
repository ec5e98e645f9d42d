//! The classic slip: the right numbers and signs, without the brackets that they need.

use super::reader::{Expression, Reader};
use super::tokens::{self, Token};
use crate::numbers::brackets::{Pair, Signs, bracketings, written};
use crate::numbers::{Method, Operation, Puzzle, Working};

/// The first step that the usual order takes and the pupil did not mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BracketSlip {
    pub left: u64,
    pub operation: Operation,
    pub right: u64,
    pub because: Order,
    /// What the expression makes as it stands. `None` if a step of it breaks the rules.
    pub makes: Option<u64>,
}

/// Why a step comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Brackets,
    /// Multiplying and dividing come before this sign.
    Before(Operation),
    LeftToRight,
}

impl Working {
    /// Some slip if `text` does not make `goal`, but would with other brackets in one of its lines.
    pub fn bracket_slip(&self, text: &str, goal: u64) -> Option<BracketSlip> {
        let (puzzle, made) = (self.puzzle(), self.results());
        let all = puzzle.tokens(text).ok()?;
        let makes_goal = |tokens: Vec<Token>| {
            let checked = |made| puzzle.check_tokens(tokens.clone(), made).map(|it| it.value());
            checked(Vec::new()) == Ok(goal) || checked(made.clone()) == Ok(goal)
        };
        if makes_goal(all.clone()) {
            return None;
        }
        tokens::sums(&all).find_map(|places| {
            let mut reader = Reader::new(all[places.clone()].to_vec());
            let given = reader.expression().ok().filter(|_| reader.peek().is_none())?;
            let (numbers, signs) = given.row();
            if numbers.len() > puzzle.tiles().len() {
                return None;
            }
            let mends = |meant: &Method| {
                let mended = puzzle.tokens(&written(&numbers, &signs, &meant.pairs()));
                mended.is_ok_and(|it| {
                    makes_goal([&all[..places.start], &it, &all[places.end..]].concat())
                })
            };
            let meant = bracketings(&numbers, Signs::Given(&signs), None).into_iter().filter(mends);
            let steps = steps_of(&given, 0, None, given.value());
            let unmeant = |meant: Method| {
                let spans = meant.spans();
                let is_unmeant = |step: &&(Pair, _)| spans.iter().all(|span| span.0 != step.0);
                (steps.iter().filter(is_unmeant).collect::<Vec<_>>(), spans)
            };
            let (unmeant, spans) = meant.map(unmeant).min_by_key(|it| it.0.len())?;
            let &((from, to), slip) = *unmeant.first()?;
            let slip = slip?;
            // In `2 + 3 × 4 × 5` it is the + that loses the 3, and not the second ×.
            let is_wanted_earlier = |span: &(Pair, _)| span.0.0 < from && span.0.1 < to;
            let earlier = spans.iter().filter(|span| span.0.1 >= from).any(is_wanted_earlier);
            Some(match slip.because {
                Order::LeftToRight
                    if earlier && signs[from - 1].makes_sum() && !slip.operation.makes_sum() =>
                {
                    BracketSlip { because: Order::Before(signs[from - 1]), ..slip }
                }
                _ => slip,
            })
        })
    }
}

impl Puzzle {
    /// As it was given, or with no spaces or words if it is longer than `most`.
    pub fn shortened(&self, text: &str, most: usize) -> String {
        let short = || Some(self.tokens(text).ok()?.iter().map(Token::to_string).collect());
        text.chars().nth(most).and_then(|_| short()).unwrap_or_else(|| text.into())
    }
}

/// Each step in working order, with the places that it covers and what it would be as a slip.
fn steps_of(
    expression: &Expression,
    from: usize,
    within: Option<(Operation, bool)>,
    makes: Option<u64>,
) -> Vec<(Pair, Option<BracketSlip>)> {
    let Expression::Step(step) = expression else { return Vec::new() };
    let (left, operation, right) = (&step.0, step.1, &step.2);
    let mut steps = steps_of(left, from, Some((operation, false)), makes);
    steps.extend(steps_of(right, from + left.row().0.len(), Some((operation, true)), makes));
    let because = match within {
        Some((outer, is_right)) if outer.needs_brackets_round(operation, is_right) => {
            Order::Brackets
        }
        Some((outer, _)) if outer.makes_sum() && !operation.makes_sum() => Order::Before(outer),
        _ => Order::LeftToRight,
    };
    let slip = |(left, right)| BracketSlip { left, operation, right, because, makes };
    steps
        .push(((from, from + expression.row().1.len()), left.value().zip(right.value()).map(slip)));
    steps
}
