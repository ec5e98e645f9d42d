use crate::link::Query;

/// A student's best result in an LMS, whatever the package's rounds were at the time.
///
/// It is at the start of the suspend data, because Open edX returns neither score nor status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BestResult {
    /// Out of 100.
    pub score: Option<u32>,
    pub is_complete: bool,
}

impl BestResult {
    /// The checksum is not verified, so that a truncated record still protects the mark.
    pub fn parse(suspend_data: &str) -> Self {
        let fields = Query::parse(suspend_data);
        let score = fields.get("best").and_then(|best| best.parse().ok());
        Self { score: score.filter(|&best| best <= 100), is_complete: fields.get("done").is_some() }
    }

    pub fn to_fields(self) -> Query {
        let mut fields = Query::default();
        fields.push_number("best", self.score.map(i64::from));
        fields.push("done", if self.is_complete { "1" } else { "" });
        fields
    }
}
