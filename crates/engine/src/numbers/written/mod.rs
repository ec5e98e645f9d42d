//! Checking a method as people write it.

mod board;
mod keys;
mod reader;
mod slip;
mod tokens;

pub use keys::Key;
use reader::{Expression, Reader};
pub use slip::{BracketSlip, Order};
use tokens::Token;

use super::{AnswerForm, Method, Operation, Puzzle, StepRefusal};
use crate::typed;

pub const MAX_METHOD_LENGTH: usize = 300;
pub const MAX_BRACKET_DEPTH: usize = 20;

/// Why a typed method is not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MethodRefusal {
    #[error("the method is empty")]
    Blank,
    /// More than [`MAX_METHOD_LENGTH`] characters.
    #[error("the method is too long")]
    TooLong,
    /// Brackets more than [`MAX_BRACKET_DEPTH`] deep.
    #[error("the brackets are nested too deeply")]
    TooDeep,
    /// Not a digit, sign or bracket.
    #[error("unexpected character {0:?}")]
    Character(char),
    /// A number with a decimal point.
    #[error("a number has a decimal point")]
    Decimal,
    /// A number of about twenty digits or more.
    #[error("a number has too many digits")]
    HugeNumber,
    /// Brackets that do not pair up, or hold nothing.
    #[error("the brackets are unbalanced or empty")]
    Brackets,
    /// This sign lacks a number on one side.
    #[error("operation {0:?} lacks an operand")]
    MissingNumber(Operation),
    /// Nothing says what to do with the number `before`.
    #[error("no operator precedes {before}")]
    MissingSign { before: u64 },
    /// `100 ÷ 2(3 + 2)`, which is 250 to some and 10 to others.
    #[error("a division before an implicit product is ambiguous")]
    UnclearDivision,
    /// Neither a tile nor the result of an earlier step.
    #[error("{0} is neither a tile nor an earlier result")]
    NotATile(u64),
    /// There were only `copies` of this tile or result.
    #[error("{number} is used more than {copies} times")]
    UsedTooOften { number: u64, copies: u32 },
    /// A line comes to this number, the last line does without it, and the target is missed.
    /// A sign was probably meant, as in `100 and 25 × 3`.
    #[error("intermediate result {0} is unused")]
    UnusedLine(u64),
    #[error(transparent)]
    Step(StepRefusal),
    /// The working makes `actual`, but says `stated`.
    #[error("the stated result is {stated}, but the actual result is {actual}")]
    WrongResult { stated: u64, actual: u64 },
    /// The puzzle asks for one expression, and this has steps.
    #[error("expected one expression, found several steps")]
    NotOneExpression,
    /// The puzzle asks for brackets alone, and this has other numbers or signs than its row.
    #[error("the numbers or operators differ from the given row")]
    NotTheRow,
}

impl Puzzle {
    /// Checks a typed method: one expression, or steps that use earlier results.
    ///
    /// The value is that of the last step, and need not be the target. Unless it is, every line
    /// must lead to it.
    pub fn check(&self, text: &str) -> Result<Method, MethodRefusal> {
        self.check_tokens(self.tokens(text)?, Vec::new())
    }

    /// `made` are results that there are already, which have spent their tiles.
    fn check_tokens(&self, tokens: Vec<Token>, made: Vec<Method>) -> Result<Method, MethodRefusal> {
        if self.answer_form() == AnswerForm::Any {
            return Checker::new(self, tokens, made).method();
        }
        let sums: Vec<_> = tokens::sums(&tokens).collect();
        if sums.len() > 1 {
            return Err(MethodRefusal::NotOneExpression);
        }
        if let Some(signs) = self.signs().filter(|_| !tokens.is_empty()) {
            let places = sums.into_iter().next().ok_or(MethodRefusal::NotTheRow)?;
            let row = Reader::new(tokens[places].to_vec()).expression()?.row();
            if (&row.0[..], &row.1[..]) != (self.tiles(), signs) {
                return Err(MethodRefusal::NotTheRow);
            }
        }
        Checker::new(self, tokens, made).method().map(Method::in_its_own_order)
    }

    fn tokens(&self, text: &str) -> Result<Vec<Token>, MethodRefusal> {
        let text = typed::plain(text);
        let text = text.trim();
        if text.chars().count() > MAX_METHOD_LENGTH {
            return Err(MethodRefusal::TooLong);
        }
        tokens::tokens(text, self)
    }

    /// Whether a number that opens a method is its answer. A tile would be part of the working.
    fn is_heading(&self, number: u64, after_equals: bool) -> bool {
        // A small number near the target may as well be a slip for a tile.
        let is_answer = number == self.target() || number > 100 && self.points(number) > 0;
        !self.tiles().contains(&number) && (after_equals || is_answer)
    }
}

struct Checker<'a> {
    puzzle: &'a Puzzle,
    reader: Reader,
    /// The tiles not yet used, then the results not yet used.
    free: Vec<Method>,
}

impl<'a> Checker<'a> {
    fn new(puzzle: &'a Puzzle, tokens: Vec<Token>, made: Vec<Method>) -> Self {
        let (mut reader, mut free) = (Reader::new(tokens), tiles(puzzle));
        for tile in made.iter().flat_map(Method::tiles) {
            free.iter().position(|it| it.value() == tile).map(|place| free.remove(place));
        }
        reader.results = made.iter().flat_map(Method::steps).map(|step| step.result).collect();
        made.last().inspect(|latest| reader.carry_on_from(latest.value()));
        free.extend(made);
        Self { puzzle, reader, free }
    }

    fn method(&mut self) -> Result<Method, MethodRefusal> {
        let opens_with_equals = self.reader.take(Token::Equals);
        let mut latest: Option<Method> = None;
        // Results stated before their working, with what that line came to.
        let mut promises = Vec::new();
        let mut lines = Vec::new();
        while self.reader.peek().is_some() {
            if let Some(latest) = &latest {
                self.reader.carry_on_from(latest.value());
            }
            let mut expression = self.reader.expression()?;
            let mut promise = None;
            if let Expression::Number(number) = expression {
                let heading = (opens_with_equals
                    || number == self.puzzle.target()
                    || self.puzzle.is_heading(number, false))
                    && latest.is_none()
                    && self.reader.peek().is_some();
                if self.reader.take(Token::Equals) || heading {
                    self.reader.take(Token::Break);
                    promise = Some(number);
                    expression = self.reader.expression()?;
                } else if latest.as_ref().is_some_and(|latest| latest.value() != number) {
                    return Err(MethodRefusal::MissingSign { before: number });
                }
            }
            let first = self.work_out(&expression)?;
            let promise = promise.filter(|&stated| stated != first.value());
            let method = self.rest_of_line(first)?;
            promises.extend(promise.map(|stated| (stated, method.value())));
            lines.push(method.value());
            latest = Some(method);
        }
        let method = latest.ok_or(MethodRefusal::Blank)?;
        let broken = |&(stated, actual): &_| stated != actual && stated != method.value();
        if let Some((stated, actual)) = promises.into_iter().find(broken) {
            return Err(MethodRefusal::WrongResult { stated, actual });
        }
        let steps = method.steps();
        let is_used = |line| steps.iter().any(|step| step.left == line || step.right == line);
        match lines.into_iter().find(|&line| line != method.value() && !is_used(line)) {
            Some(line) if method.value() != self.puzzle.target() => {
                Err(MethodRefusal::UnusedLine(line))
            }
            _ => Ok(method),
        }
    }

    /// After `=` comes the result, the same thing simplified (`(8 + 3) × 50 = 11 × 50`), or more
    /// work on the result (`100 × 6 = 600 + 25`).
    fn rest_of_line(&mut self, mut method: Method) -> Result<Method, MethodRefusal> {
        let mut has_result = false;
        while self.reader.take(Token::Equals) {
            has_result = true;
            let (next, actual) = (self.reader.expression()?, method.value());
            let (first, whole) = (next.first_number(), next.value());
            if whole == Some(actual) {
                continue;
            }
            if first != actual {
                let whole = whole.filter(|whole| whole.abs_diff(actual) < first.abs_diff(actual));
                return Err(MethodRefusal::WrongResult { stated: whole.unwrap_or(first), actual });
            }
            method = self.work_out(&next)?;
        }
        match self.reader.peek() {
            // Pasting lines into a one-line box leaves only a space after each result.
            Some(
                Token::Number(before) | Token::Thousands { value: before, after_comma: false },
            ) if !has_result => Err(MethodRefusal::MissingSign { before }),
            _ => {
                self.reader.take(Token::Break);
                Ok(method)
            }
        }
    }

    fn work_out(&mut self, expression: &Expression) -> Result<Method, MethodRefusal> {
        let earlier = self.free.clone();
        let method = self.spend(expression).or_else(|refusal| {
            // A line may write all the earlier steps out again: `8 + 3 = 11, 50 × (8 + 3)`.
            self.free = tiles(self.puzzle);
            let again = self.spend(expression).map_err(|_| refusal)?;
            let steps = again.steps();
            let all_there = earlier.iter().flat_map(Method::steps).all(|old| steps.contains(&old));
            if all_there { Ok(again) } else { Err(refusal) }
        })?;
        self.free.push(method.clone());
        // Each step so far is in exactly one free number, however often it has been written.
        self.reader.results =
            self.free.iter().flat_map(Method::steps).map(|it| it.result).collect();
        Ok(method)
    }

    fn spend(&mut self, expression: &Expression) -> Result<Method, MethodRefusal> {
        match expression {
            // A number may be both a tile and a result. Whichever is taken, the other is left for
            // later, so no choice needs undoing. The latest is the likeliest to be meant.
            &Expression::Number(number) => {
                let place = self.free.iter().rposition(|free| free.value() == number);
                place.map(|place| self.free.remove(place)).ok_or_else(|| self.missing(number))
            }
            Expression::Step(step) => {
                let (left, operation, right) = (self.spend(&step.0)?, step.1, self.spend(&step.2)?);
                let step = self.puzzle.operations().step(left.value(), operation, right.value());
                Ok(Method::join(left, operation, right, step.map_err(MethodRefusal::Step)?.result))
            }
        }
    }

    fn missing(&self, number: u64) -> MethodRefusal {
        let known = self.puzzle.tiles().iter().chain(&self.reader.results);
        match known.filter(|&&known| known == number).count() as u32 {
            0 => MethodRefusal::NotATile(number),
            copies => MethodRefusal::UsedTooOften { number, copies },
        }
    }
}

fn tiles(puzzle: &Puzzle) -> Vec<Method> {
    puzzle.tiles().iter().map(|&tile| Method::tile(tile)).collect()
}
