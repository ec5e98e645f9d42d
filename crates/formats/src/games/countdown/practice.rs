//! A student's history with the coach. The same record is the file that they can save.

use on_target_engine::numbers::{Operations, Puzzle};

use super::coach::CoachTopic;
use crate::link::Query;
use crate::save::{RecordError, decode_record, encode_record};

/// Beyond this, the oldest are dropped. It is over two years of a set every school day.
pub const MAX_PRACTICE_ATTEMPTS: usize = 2000;
/// In bytes. A full record is well within it.
pub const MAX_PRACTICE_FILE_BYTES: usize = 500_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PracticeHistory {
    /// Random, so that a student's own file can be distinguished from another's.
    pub student_id: String,
    /// Oldest first.
    pub attempts: Vec<PracticeAttempt>,
}

/// One puzzle, once it is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PracticeAttempt {
    /// Seconds since 1970. No two attempts on one device share it.
    pub timestamp: u32,
    pub topic: CoachTopic,
    /// The log odds that a practised player would solve it, in tenths.
    pub ease: i8,
    /// The hints that it was solved with. `None` if it was not solved.
    pub hints: Option<u8>,
    pub seconds: u32,
    /// The time of the miss that this was a changed copy of.
    pub retry_of: Option<u32>,
    /// Stored only for a miss, so that it can be repeated.
    pub puzzle: Option<Puzzle>,
}

impl PracticeHistory {
    pub fn parse(fields: &Query) -> Option<Self> {
        let attempts = fields.get("tries").into_iter().flat_map(|attempts| attempts.split(','));
        let mut history = Self { student_id: fields.get("coached")?.into(), attempts: Vec::new() };
        history.add_attempts(attempts.map(PracticeAttempt::parse).collect::<Option<_>>()?);
        Some(history)
    }

    pub fn to_fields(&self) -> Query {
        let mut fields = Query::default();
        fields.push("coached", &self.student_id);
        fields.push(
            "tries",
            &self.attempts.iter().map(PracticeAttempt::encode).collect::<Vec<_>>().join(","),
        );
        fields
    }

    /// An editor or a mail program may have wrapped its line.
    pub fn from_file(text: &str) -> Result<Self, RecordError> {
        let record: String = text.chars().filter(char::is_ascii_graphic).collect();
        Self::parse(&decode_record(&record)?).ok_or(RecordError::Corrupt)
    }

    pub fn to_file(&self) -> String {
        encode_record(&self.to_fields()) + "\n"
    }

    /// An attempt that is already present is not duplicated.
    pub fn add_attempts(&mut self, attempts: Vec<PracticeAttempt>) {
        for next in attempts {
            let index = self.attempts.partition_point(|other| other.timestamp <= next.timestamp);
            let same_time = self.attempts[..index]
                .iter()
                .rev()
                .take_while(|other| other.timestamp == next.timestamp);
            if same_time.take(MAX_PRACTICE_ATTEMPTS).all(|other| *other != next) {
                self.attempts.insert(index, next);
            }
        }
        self.attempts.drain(..self.attempts.len().saturating_sub(MAX_PRACTICE_ATTEMPTS));
    }
}

impl PracticeAttempt {
    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('_');
        let mut next = || parts.next().unwrap_or_default();
        Some(Self {
            timestamp: next().parse().ok()?,
            topic: CoachTopic::find_by_id(next())?,
            ease: next().parse().ok()?,
            hints: next().parse().ok(),
            seconds: next().parse().ok()?,
            retry_of: next().parse().ok(),
            puzzle: decode_puzzle(next()),
        })
    }

    fn encode(&self) -> String {
        let Self { timestamp, ease, seconds, .. } = self;
        let hints = self.hints.map_or("x".into(), |hints| hints.to_string());
        let retry_of = self.retry_of.map(|timestamp| timestamp.to_string()).unwrap_or_default();
        let puzzle = self.puzzle.as_ref().map(encode_puzzle).unwrap_or_default();
        let text =
            format!("{timestamp}_{}_{ease}_{hints}_{seconds}_{retry_of}_{puzzle}", self.topic.id());
        text.trim_end_matches('_').into()
    }
}

/// The tiles and then the target, after an `a` if it allows only adding and subtracting.
fn encode_puzzle(puzzle: &Puzzle) -> String {
    let start = if puzzle.operations() == Operations::AddSubtract { "a" } else { "" };
    let tiles: String = puzzle.tiles().iter().map(|tile| format!("{tile}.")).collect();
    format!("{start}{tiles}{}", puzzle.target())
}

fn decode_puzzle(text: &str) -> Option<Puzzle> {
    let operations = if text.starts_with('a') { Operations::AddSubtract } else { Operations::All };
    let numbers = text.trim_start_matches('a').split('.').map(|number| number.parse().ok());
    let numbers: Vec<u64> = numbers.collect::<Option<_>>()?;
    let (&target, tiles) = numbers.split_last()?;
    Puzzle::new(tiles, target, operations).ok()
}
