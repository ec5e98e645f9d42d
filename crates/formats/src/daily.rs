//! Daily puzzles and their results. Each puzzle is an ordinary link whose seed is the local date.

use crate::link::{Address, GameLink, Query};

/// The result of the first attempt at a daily puzzle. It reveals nothing of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub outcome: DailyOutcome,
    pub hint_count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyOutcome {
    Won,
    Lost,
    /// Solved in `turn_count` turns.
    Solved {
        turn_count: u32,
        par: u32,
    },
    Points(u32),
    Revealed,
    /// It was restarted before its end.
    Abandoned,
}

/// The stored result of the most recent daily puzzle of one path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyRecord {
    /// As in `2026-03-09`.
    pub date: String,
    pub result: DailyResult,
}

impl DailyRecord {
    pub fn parse(fields: &Query) -> Option<Self> {
        let get_number = |name| fields.get(name)?.parse().ok();
        let outcome = match fields.get("ending")? {
            "won" => DailyOutcome::Won,
            "lost" => DailyOutcome::Lost,
            "guessed" => {
                DailyOutcome::Solved { turn_count: get_number("score")?, par: get_number("par")? }
            }
            "points" => DailyOutcome::Points(get_number("score")?),
            "revealed" => DailyOutcome::Revealed,
            "abandoned" => DailyOutcome::Abandoned,
            _ => return None,
        };
        let result = DailyResult { outcome, hint_count: get_number("hints")? };
        Some(Self { date: fields.get("date")?.to_owned(), result })
    }

    pub fn to_fields(&self) -> Query {
        let (outcome, score, par) = match self.result.outcome {
            DailyOutcome::Won => ("won", None, None),
            DailyOutcome::Lost => ("lost", None, None),
            DailyOutcome::Solved { turn_count, par } => ("guessed", Some(turn_count), Some(par)),
            DailyOutcome::Points(points) => ("points", Some(points), None),
            DailyOutcome::Revealed => ("revealed", None, None),
            DailyOutcome::Abandoned => ("abandoned", None, None),
        };
        let mut fields = Query::default();
        fields.push("date", &self.date);
        fields.push("ending", outcome);
        fields.push_number("score", score.map(i64::from));
        fields.push_number("par", par.map(i64::from));
        fields.push_number("hints", Some(self.result.hint_count.into()));
        fields
    }
}

impl GameLink {
    /// The date, if this link opens a daily puzzle. Its clock and hints are ignored.
    pub fn get_daily_date(&self) -> Option<&str> {
        let date = self.seed.as_deref().filter(|seed| get_previous_date(seed).is_some())?;
        let daily = self.get_daily()?;
        let query = Address::split(&daily.format_route(date)).query;
        self.with_query(&query).ok()?.has_same_settings(self).then_some(date)
    }
}

/// `None` unless `date` has the form `YYYY-MM-DD`.
pub(crate) fn get_previous_date(date: &str) -> Option<String> {
    let mut parts = date.split('-').map(|part| part.parse::<u32>().ok().filter(|&part| part > 0));
    let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let (year, month, day) = match (month, day) {
        (1, 1) => (year - 1, 12, 31),
        (3, 1) => (year, 2, 28 + u32::from(is_leap)),
        (5 | 7 | 10 | 12, 1) => (year, month - 1, 30),
        (_, 1) => (year, month - 1, 31),
        _ => (year, month, day - 1),
    };
    (date.len() == 10).then(|| format!("{year:04}-{month:02}-{day:02}"))
}
