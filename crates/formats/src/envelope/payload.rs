use super::encoding::Envelope;
use super::shared_game::SharedGame;
use super::submission::Submission;
use crate::DecodeError;
use crate::route::Route;

/// The decoded contents of an [`Envelope`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Payload {
    Submission(Submission),
    Game(SharedGame),
}

impl Envelope {
    pub fn decode(&self) -> Result<Payload, DecodeError> {
        match self.decompress_body()?.split_once('\n').ok_or(DecodeError::Corrupt)? {
            (Submission::KIND, lines) => {
                Submission::parse(self.decode_name(), lines).map(Payload::Submission)
            }
            (SharedGame::KIND, lines) => SharedGame::parse(lines).map(Payload::Game),
            _ => Err(DecodeError::UnsupportedVersion),
        }
    }

    /// The route that replays it.
    pub fn to_route(&self) -> Route {
        Route::Replay { envelope: self.as_str().into(), from_step: None }
    }
}
