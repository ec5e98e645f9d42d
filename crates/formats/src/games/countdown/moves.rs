//! Countdown's moves as tokens: one character for the kind of move, then its detail.

use on_target_engine::Colour;
use on_target_engine::countdown::Move;
use on_target_engine::letters::Pile;
use on_target_engine::numbers::{self, Operation};

use crate::save::GameMove;

/// The moves that have no detail.
const SIMPLE_MOVES: [(&str, Move); 12] = [
    ("v", Move::Pick(Pile::Vowel)),
    ("c", Move::Pick(Pile::Consonant)),
    ("x", Move::DealConundrum),
    ("u", Move::Undo),
    ("y", Move::Allow(true)),
    ("n", Move::Allow(false)),
    ("p", Move::Pass),
    ("b", Move::Buzz(Colour::Blue)),
    ("r", Move::Buzz(Colour::Red)),
    ("t", Move::TimeUp),
    ("z", Move::Reveal),
    ("_", Move::NextRound),
];
const OPERATIONS: [(char, Operation); 4] = [
    ('a', Operation::Add),
    ('s', Operation::Subtract),
    ('m', Operation::Multiply),
    ('d', Operation::Divide),
];

impl GameMove for Move {
    fn decode(token: &str) -> Option<Self> {
        let (kind, detail) = token.split_at_checked(1)?;
        Some(match kind {
            "L" => Self::Large(detail.parse().ok()?),
            "V" => Self::Vowels(detail.parse::<u32>().ok()? as usize),
            "D" => Self::Declare(detail.parse().ok()?),
            "M" => Self::Method(detail.into()),
            "W" => Self::Word(detail.into()),
            "A" => Self::Appeal(detail.into()),
            "S" => Self::Step(decode_step(detail)?),
            _ => SIMPLE_MOVES.into_iter().find(|pair| pair.0 == token)?.1,
        })
    }

    fn encode(&self) -> String {
        match self {
            Self::Large(count) => format!("L{count}"),
            Self::Vowels(count) => format!("V{count}"),
            Self::Declare(value) => format!("D{value}"),
            Self::Method(text) => format!("M{text}"),
            Self::Word(text) => format!("W{text}"),
            Self::Appeal(text) => format!("A{text}"),
            Self::Step(step) => {
                let operation = OPERATIONS.iter().find(|pair| pair.1 == step.operation);
                format!("S{}{}{}", step.first, operation.map_or('a', |pair| pair.0), step.second)
            }
            _ => SIMPLE_MOVES.iter().find(|pair| pair.1 == *self).map_or("", |pair| pair.0).into(),
        }
    }

    /// An accepted method is normalized, so its spaces are redundant.
    fn encode_for_log(&self) -> String {
        if let Self::Method(_) = self { self.encode().replace(' ', "") } else { self.encode() }
    }

    fn get_typed_text(&self) -> Option<&str> {
        let (Self::Method(text) | Self::Word(text) | Self::Appeal(text)) = self else {
            return None;
        };
        Some(text)
    }
}

fn decode_step(text: &str) -> Option<numbers::Move> {
    let &[first @ b'0'..=b'5', operation, second @ b'0'..=b'5'] = text.as_bytes() else {
        return None;
    };
    Some(numbers::Move {
        first: (first - b'0').into(),
        operation: OPERATIONS.iter().find(|pair| pair.0 == char::from(operation))?.1,
        second: (second - b'0').into(),
    })
}
