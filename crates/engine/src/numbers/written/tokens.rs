//! The numbers and signs of a typed method.

use std::{fmt, ops::Range};

use super::{MAX_BRACKET_DEPTH, MethodRefusal};
use crate::numbers::{Operation, Puzzle};
use crate::spoken::{SIGNS, phrases, replaced, unaccented};

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Number(u64),
    /// Three digits straight after a number and a comma, space or apostrophe. They are the rest
    /// of that number in `1,250`, but start a new step in `3+4=7,100×7`.
    Thousands {
        value: u64,
        after_comma: bool,
    },
    Sign(Operation),
    Open,
    Close,
    Equals,
    /// The end of a step.
    Break,
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(value) => write!(f, "{value}"),
            Self::Thousands { value, after_comma: true } => write!(f, ",{value:03}"),
            Self::Thousands { value, .. } => write!(f, " {value:03}"),
            Self::Sign(operation) => write!(f, "{}", operation.sign()),
            Self::Open => f.write_str("("),
            Self::Close => f.write_str(")"),
            Self::Equals => f.write_str("="),
            Self::Break => f.write_str(";"),
        }
    }
}

const OPENING: &str = "([{【〔⟨";
const CLOSING: &str = ")]}】〕⟩";

/// What a method may say besides its signs.
const JOINS: [(&str, &str); 6] = [
    ("=", "->,=>,is,es"),
    ("-", "take"),
    ("*", "multiply,multiplied"),
    ("/", "divide,divided"),
    (" ", "away,by"),
    (";", "and,then,so,然后,再,kemudian,lalu,பிறகு,luego,y luego,despues,puis,et puis,ensuite"),
];

/// Reads text that has been through [`plain`](crate::typed::plain). Its brackets come out paired.
pub fn tokens(text: &str, puzzle: &Puzzle) -> Result<Vec<Token>, MethodRefusal> {
    // `= 406!` is delight, but `3 + 6!` may be a factorial.
    let endings: &[char] = if text.contains('=') { &['.', '?', '!'] } else { &['.', '?'] };
    let words: Vec<_> = phrases(&SIGNS).chain(phrases(&JOINS)).collect();
    let text = replaced(&unaccented(text.trim_end_matches(endings)), &words);
    let text: Vec<char> = text.replace(". ", ";").replace(".\n", ";").chars().collect();
    let (mut tokens, mut open) = (Vec::new(), Vec::new());
    let mut at = 0;
    while let Some(&character) = text.get(at) {
        let after_digit = at > 0 && text[at - 1].is_ascii_digit();
        let digits_next = digits(&text[at + 1..]);
        let bracket = |kinds: &str| kinds.chars().position(|kind| kind == character);
        let mut length = 1;
        let token = match character {
            '0'..='9' => {
                length += digits_next;
                Some(Token::Number(number(&text[at..at + length])?))
            }
            ',' | ' ' | '\'' if after_digit && digits_next == 3 => {
                length += 3;
                let value = number(&text[at + 1..at + length])?;
                Some(Token::Thousands { value, after_comma: character == ',' })
            }
            '.' if digits_next > 0 => return Err(MethodRefusal::Decimal),
            ' ' => None,
            ',' | ';' | '\n' | '。' => Some(Token::Break),
            '=' | '→' | '⇒' => Some(Token::Equals),
            ':' if is_heading(&tokens, puzzle) => Some(Token::Equals),
            '+' | '➕' => Some(Token::Sign(Operation::Add)),
            '-' => Some(Token::Sign(Operation::Subtract)),
            'x' | '*' | '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' | '⨯' | 'х' => {
                Some(Token::Sign(Operation::Multiply))
            }
            '/' | '÷' | ':' | '∕' | '⁄' | '∶' | '➗' => {
                Some(Token::Sign(Operation::Divide))
            }
            _ if let Some(kind) = bracket(OPENING) => {
                if is_heading(&tokens, puzzle) {
                    tokens.push(Token::Equals);
                }
                open.push(kind);
                if open.len() > MAX_BRACKET_DEPTH {
                    return Err(MethodRefusal::TooDeep);
                }
                Some(Token::Open)
            }
            _ if let Some(kind) = bracket(CLOSING) => {
                if open.pop() != Some(kind) {
                    return Err(MethodRefusal::Brackets);
                }
                Some(Token::Close)
            }
            _ => return Err(MethodRefusal::Character(character)),
        };
        if let Some(token) = token {
            push(&mut tokens, token, !open.is_empty());
        }
        at += length;
    }
    tokens.pop_if(|last| *last == Token::Break);
    tokens.pop_if(|last| *last == Token::Equals);
    if open.is_empty() { Ok(tokens) } else { Err(MethodRefusal::Brackets) }
}

/// Where each expression stands that is more than a number.
pub fn sums(tokens: &[Token]) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    let parts = tokens.split(|token| matches!(token, Token::Equals | Token::Break));
    parts.filter_map(move |part| {
        let places = from..from + part.len();
        from = places.end + 1;
        part.iter().any(|token| matches!(token, Token::Sign(_) | Token::Open)).then_some(places)
    })
}

/// Whether all there is so far is the answer, which `406: …` does not divide nor `406 (…` multiply.
fn is_heading(tokens: &[Token], puzzle: &Puzzle) -> bool {
    let after_equals = tokens.first() == Some(&Token::Equals);
    let number = match tokens[usize::from(after_equals)..] {
        [Token::Number(number)] => number,
        [Token::Number(first @ ..1000), Token::Thousands { value, .. }] => first * 1000 + value,
        _ => return false,
    };
    puzzle.is_heading(number, after_equals)
}

/// Drops the breaks that cannot end a step, as where a long line has been wrapped.
fn push(tokens: &mut Vec<Token>, token: Token, in_brackets: bool) {
    let unfinished = matches!(tokens.last(), None | Some(Token::Sign(_) | Token::Equals));
    match token {
        Token::Break if in_brackets || unfinished => return,
        Token::Break | Token::Equals => {
            tokens.pop_if(|last| *last == Token::Break || *last == token);
        }
        _ => {}
    }
    tokens.push(token);
}

fn digits(text: &[char]) -> usize {
    text.iter().take_while(|character| character.is_ascii_digit()).count()
}

fn number(digits: &[char]) -> Result<u64, MethodRefusal> {
    let append =
        |value: u64, digit: &char| value.checked_mul(10)?.checked_add(digit.to_digit(10)?.into());
    digits.iter().try_fold(0, append).ok_or(MethodRefusal::HugeNumber)
}
