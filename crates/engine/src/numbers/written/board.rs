//! Typing that carries on from what has been tapped.

use super::tokens::{Token, sums};
use super::{Checker, MAX_METHOD_LENGTH, MethodRefusal};
use crate::numbers::{Method, Working};

impl Working {
    /// As [`Puzzle::check`](crate::numbers::Puzzle::check), but it may also use any result that is
    /// or was on the board.
    pub fn check(&self, text: &str) -> Result<Method, MethodRefusal> {
        let puzzle = self.puzzle();
        let refusal = match puzzle.check(text) {
            Ok(method) => return Ok(method),
            Err(refusal) => refusal,
        };
        let (tokens, mut earlier) = (puzzle.tokens(text)?, self.clone());
        let mut refusals = Vec::new();
        while !earlier.moves().is_empty() {
            match puzzle.check_tokens(tokens.clone(), earlier.results()) {
                Ok(method) => return Ok(method),
                Err(refusal) => refusals.push(refusal),
            }
            earlier.undo();
        }
        let leans_on_board = match refusal {
            MethodRefusal::NotATile(number) => self.steps().iter().any(|it| it.result == number),
            _ => matches!(tokens.first(), Some(Token::Sign(_))),
        };
        Err(refusals.into_iter().next().filter(|_| leans_on_board).unwrap_or(refusal))
    }

    /// What `text` comes to, whatever results it states.
    pub fn worked_out(&self, text: &str) -> Option<Method> {
        let (puzzle, all) = (self.puzzle(), self.puzzle().tokens(text).ok()?);
        let lines: Vec<_> = sums(&all).map(|places| &all[places]).collect();
        let tokens = lines.join(&Token::Break);
        let checked = |made| puzzle.check_tokens(tokens.clone(), made).ok();
        checked(Vec::new()).or_else(|| checked(self.results()))
    }

    /// This board, and then as much of some unfinished typing as makes sense.
    pub fn with_typed(&self, text: &str) -> Self {
        let (puzzle, text): (_, Vec<char>) =
            (self.puzzle(), text.chars().take(MAX_METHOD_LENGTH).collect());
        let typed_up_to = |end: usize| {
            let mut typed: String = text[..end].iter().collect();
            let unclosed = typed.matches('(').count().saturating_sub(typed.matches(')').count());
            typed += &")".repeat(unclosed);
            let tokens = puzzle.tokens(&typed).ok()?;
            [self.results(), Vec::new()].into_iter().find_map(|made| {
                let mut checker = Checker::new(puzzle, tokens.clone(), made);
                let is_sound =
                    matches!(checker.method(), Ok(_) | Err(MethodRefusal::UnusedLine(_)));
                let mut working = Self::new(puzzle);
                checker.free.iter().try_for_each(|result| working.follow(result))?;
                is_sound.then_some(working)
            })
        };
        let is_whole = |end: &usize| !text.get(*end).is_some_and(char::is_ascii_digit);
        let typed = (1..=text.len()).rev().filter(is_whole).find_map(typed_up_to);
        let is_new = |typed: &Self| typed.steps().iter().any(|step| !self.steps().contains(step));
        typed.filter(is_new).unwrap_or_else(|| self.clone())
    }
}
