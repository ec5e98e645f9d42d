//! A person's guess, and a person's reply to the computer's guess, as tokens.

use on_target_engine::guess::Reply;

use crate::save::GameMove;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuessMove(pub i64);

impl GameMove for GuessMove {
    fn decode(token: &str) -> Option<Self> {
        token.parse().ok().map(Self)
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

impl GameMove for Reply {
    fn decode(token: &str) -> Option<Self> {
        [Self::Higher, Self::Lower, Self::Correct].into_iter().find(|reply| reply.encode() == token)
    }

    fn encode(&self) -> String {
        match self {
            Self::Higher => "h".into(),
            Self::Lower => "l".into(),
            Self::Correct => "c".into(),
        }
    }
}
