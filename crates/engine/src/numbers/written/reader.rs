//! Expressions, read one at a time because earlier results decide what a comma means.

use super::{MethodRefusal, tokens::Token};
use crate::numbers::Operation;

/// An expression as it was typed, not yet checked.
pub enum Expression {
    Number(u64),
    Step(Box<(Expression, Operation, Expression)>),
}

pub struct Reader {
    tokens: Vec<Token>,
    at: usize,
    /// Every result so far, the latest last.
    pub results: Vec<u64>,
}

impl Expression {
    /// By arithmetic alone, whatever the tiles.
    pub fn value(&self) -> Option<u64> {
        match self {
            Self::Number(value) => Some(*value),
            Self::Step(step) => step.1.apply(step.0.value()?, step.2.value()?),
        }
    }

    /// Its numbers and signs from left to right, without the brackets.
    pub fn row(&self) -> (Vec<u64>, Vec<Operation>) {
        match self {
            Self::Number(value) => (vec![*value], Vec::new()),
            Self::Step(step) => {
                let (left, right) = (step.0.row(), step.2.row());
                ([left.0, right.0].concat(), [left.1, vec![step.1], right.1].concat())
            }
        }
    }

    pub fn first_number(&self) -> u64 {
        match self {
            Self::Number(value) => *value,
            Self::Step(step) => step.0.first_number(),
        }
    }
}

impl Reader {
    pub fn new(tokens: Vec<Token>) -> Self {
        Self { tokens, at: 0, results: Vec::new() }
    }

    pub fn peek(&self) -> Option<Token> {
        self.tokens.get(self.at).copied()
    }

    pub fn take(&mut self, token: Token) -> bool {
        let found = self.peek() == Some(token);
        self.at += usize::from(found);
        found
    }

    /// Lets a step that opens with a sign, as in `+ 25`, carry on from `value`.
    pub fn carry_on_from(&mut self, value: u64) {
        if let Some(Token::Sign(_)) = self.peek() {
            self.tokens.insert(self.at, Token::Number(value));
        }
    }

    pub fn expression(&mut self) -> Result<Expression, MethodRefusal> {
        let mut sum = self.product()?;
        while let Some(Token::Sign(operation)) = self.peek() {
            self.at += 1;
            sum = Expression::Step(Box::new((sum, operation, self.product()?)));
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Expression, MethodRefusal> {
        let mut product = self.factor()?;
        let mut divided = false;
        loop {
            let operation = match (self.tokens[self.at - 1], self.peek()) {
                (_, Some(Token::Sign(operation))) if !operation.makes_sum() => {
                    self.at += 1;
                    operation
                }
                (_, Some(Token::Open)) | (Token::Close, Some(Token::Number(_))) => {
                    if divided {
                        return Err(MethodRefusal::UnclearDivision);
                    }
                    Operation::Multiply
                }
                _ => return Ok(product),
            };
            divided = operation == Operation::Divide;
            product = Expression::Step(Box::new((product, operation, self.factor()?)));
        }
    }

    fn factor(&mut self) -> Result<Expression, MethodRefusal> {
        let before = self.tokens[..self.at].last().copied();
        let token = self.peek();
        self.at += 1;
        match (before, token) {
            (_, Some(Token::Number(value) | Token::Thousands { value, .. })) => {
                Ok(Expression::Number(self.with_thousands(value, before)))
            }
            (_, Some(Token::Open)) => {
                let inside = self.expression()?;
                if self.take(Token::Close) { Ok(inside) } else { Err(self.unfinished_brackets()) }
            }
            (Some(Token::Sign(operation)), _) | (_, Some(Token::Sign(operation))) => {
                Err(MethodRefusal::MissingNumber(operation))
            }
            _ => Err(MethodRefusal::Brackets),
        }
    }

    fn unfinished_brackets(&self) -> MethodRefusal {
        match self.peek() {
            Some(Token::Number(before) | Token::Thousands { value: before, .. }) => {
                MethodRefusal::MissingSign { before }
            }
            _ => MethodRefusal::Brackets,
        }
    }

    /// Takes as many groups of three digits as belong to the number that starts with `first`.
    fn with_thousands(&mut self, first: u64, before: Option<Token>) -> u64 {
        let mut readings = vec![first];
        let mut spaced = false;
        while first < 1000
            && let Some(&Token::Thousands { value, after_comma }) =
                self.tokens.get(self.at + readings.len() - 1)
            && let Some(longer) = readings[readings.len() - 1].checked_mul(1000)
        {
            // `50 100` is likelier two numbers than one, but no number starts like `000`.
            spaced |= !after_comma && value >= 100;
            readings.push(longer.saturating_add(value));
        }
        let all = readings.len() - 1;
        let after = self.tokens.get(self.at + all);
        let opens_step = matches!(before, None | Some(Token::Break | Token::Equals));
        let ends_step = matches!(after, None | Some(Token::Break | Token::Close));
        let groups = match (before, self.results.last()) {
            (Some(Token::Equals), _) if ends_step => all,
            (Some(Token::Equals), Some(&actual)) => {
                (0..=all).min_by_key(|&groups| readings[groups].abs_diff(actual)).unwrap_or(0)
            }
            _ if let Some(known) = readings.iter().rposition(|it| self.results.contains(it)) => {
                known
            }
            // No tile is this large, so it is a result stated first, or a mistake.
            _ if opens_step && after == Some(&Token::Equals) => all,
            _ if !spaced && (opens_step || ends_step) => all,
            _ => 0,
        };
        self.at += groups;
        readings[groups]
    }
}
