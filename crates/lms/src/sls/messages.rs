//! The requests that the app makes to SLS, and their results.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlsScore {
    pub score: u32,
    pub max_score: u32,
    /// A round that adds nothing to the score still adds a line of feedback.
    pub marked_round_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlsRequest {
    Read { delay_ms: u32 },
    Write(SlsScore),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SlsResponse {
    /// The stored score and attempt record, which are 0 and empty if there are none.
    State {
        score: u32,
        progress: String,
    },
    /// No response, an error, or a body that is not a state document.
    ReadFailed,
    /// The store has no GET method, so no retry will succeed.
    ReadUnsupported,
    Written(SlsScore),
    WriteFailed,
    /// The launch's token is permanently rejected.
    Unauthorized,
}
