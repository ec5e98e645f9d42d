//! The delivery status of a mark.

/// The status that is shown to the student.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeliveryStatus {
    NoGradebook,
    /// An SLS export with no launch query: a student's new tab, or a teacher's preview.
    OutsideSls,
    Preview,
    /// The LMS has launched the activity without credit.
    Review,
    /// The latest mark is in flight.
    Sending,
    /// The latest mark may not have arrived, and will be sent again.
    Undelivered,
    /// The login or token has expired. The work is sent at the next launch.
    SessionExpired,
    /// The LMS has accepted the latest mark, but no check has ever reached its host.
    Unconfirmed,
    /// The gradebook retains a higher score from an earlier attempt.
    EarlierScoreRetained {
        score: u32,
        max_score: u32,
    },
    Delivered,
}

/// The state of the latest mark's transfer to an LMS.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum TransferState {
    #[default]
    Delivered,
    Sending,
    Undelivered,
    Unconfirmed,
}
