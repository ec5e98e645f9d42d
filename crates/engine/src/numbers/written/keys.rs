//! Building one expression from keys, and reading one that is not finished.

use super::tokens::Token;
use crate::numbers::brackets::Pair;
use crate::numbers::{Operation, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The tile at this place.
    Tile(usize),
    Sign(Operation),
    Open,
    Close,
    Delete,
}

impl Puzzle {
    /// `text` after a press. `None` if the key cannot come next.
    ///
    /// A second tile or sign in a row is a change of mind. A closing bracket with no partner goes
    /// round everything so far.
    pub fn keyed(&self, text: &str, key: Key) -> Option<String> {
        let text = text.trim_end();
        let last = text.chars().last();
        let is_number = last.is_some_and(|last| last.is_ascii_digit());
        let has_value = is_number || last == Some(')');
        let before = match is_number {
            true => text.trim_end_matches(|last: char| last.is_ascii_digit()),
            false => &text[..text.len() - last.map_or(0, char::len_utf8)],
        };
        let before = before.trim_end();
        let then = |text: &str, next: &dyn ToString| {
            let space = if text.is_empty() || text.ends_with('(') { "" } else { " " };
            format!("{text}{space}{}", next.to_string())
        };
        Some(match key {
            Key::Tile(_) if last == Some(')') => return None,
            Key::Tile(place) => {
                let tile = self.tiles().get(place).filter(|_| !self.tiles_used(text)[place])?;
                then(if is_number { before } else { text }, tile)
            }
            Key::Sign(operation) if has_value => then(text, &operation.sign()),
            Key::Sign(operation) if last? != '(' => then(before, &operation.sign()),
            Key::Open if !has_value => then(text, &'('),
            Key::Close if has_value && text.matches('(').count() > text.matches(')').count() => {
                format!("{text})")
            }
            Key::Close if is_number && !before.is_empty() => format!("({text})"),
            Key::Delete => before.into(),
            Key::Sign(_) | Key::Open | Key::Close => return None,
        })
    }

    /// For each tile, whether `text` has it.
    pub fn tiles_used(&self, text: &str) -> Vec<bool> {
        let mut used = vec![false; self.tiles().len()];
        let numbers = text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
        for number in numbers {
            let place = (0..used.len()).find(|&at| !used[at] && self.tiles()[at] == number);
            place.inspect(|&place| used[place] = true);
        }
        used
    }

    /// The brackets in `text`, if it is this puzzle's row of numbers and signs.
    pub fn pairs_in(&self, text: &str) -> Option<Vec<Pair>> {
        let (mut numbers, mut signs) = (Vec::new(), Vec::new());
        let (mut open, mut pairs) = (Vec::new(), Vec::new());
        let all = self.tokens(text).ok()?;
        for &token in &all[super::tokens::sums(&all).next()?] {
            match token {
                Token::Number(number) => numbers.push(number),
                Token::Sign(sign) => signs.push(sign),
                Token::Open => open.push(numbers.len()),
                Token::Close => {
                    let pair = (open.pop()?, numbers.len().checked_sub(1)?);
                    pairs.extend((pair.0 < pair.1 && !pairs.contains(&pair)).then_some(pair));
                }
                Token::Thousands { .. } | Token::Equals | Token::Break => return None,
            }
        }
        (numbers == self.tiles() && signs == self.signs()?).then_some(pairs)
    }
}
