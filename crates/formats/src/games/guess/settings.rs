use std::ops::RangeInclusive;

use on_target_engine::SeededRng;
use on_target_engine::guess::{HIGHEST, Host, LOWEST, Level, Range, Tracking};

use crate::link::{Daily, GameSettings, Keywords, LinkError, Look, Problem, PuzzleSource, Query};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuessSettings {
    pub range: SecretRange,
    pub tracking: Tracking,
    pub host: Host,
    pub computer_guesses: bool,
    /// The computer's guessing is shown as the trace of a program.
    pub is_traced: bool,
}

/// The range that contains the secret number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecretRange {
    Level(Level),
    Custom(Range),
}

/// The numbers that the young look can show.
pub const YOUNG_NUMBERS: RangeInclusive<i64> = 0..=20;

const PATH: &str = "guess";
const RANGE: &Keywords<Tracking> = &[("show", Tracking::Shown), ("hide", Tracking::Hidden)];
const HOST: &Keywords<Host> = &[("fair", Host::Fair), ("devious", Host::Devious)];
const GUESSER: &Keywords<bool> = &[("human", false), ("computer", true)];
const TRACE: &Keywords<bool> = &[("off", false), ("on", true)];

impl GuessSettings {
    pub fn resolve_range(&self, seed: &str) -> Range {
        match self.range {
            SecretRange::Level(level) => level.range(seed),
            SecretRange::Custom(range) => range,
        }
    }

    /// The storage key of the best result with these settings.
    pub fn get_best_key(&self) -> String {
        self.format_best_key(&match self.range {
            SecretRange::Level(level) => level.count().to_string(),
            SecretRange::Custom(range) => format!("{}-to-{}", range.from(), range.to()),
        })
    }

    pub(crate) fn format_best_key(&self, range_id: &str) -> String {
        format!("best/guess-{range_id}{}", if self.host == Host::Devious { "-devious" } else { "" })
    }
}

impl GameSettings for GuessSettings {
    const PATHS: &[&str] = &[PATH];
    const DAILIES: &[Daily] = &[Daily { path: PATH, format_route: format_daily_route }];

    fn parse(_path: &str, query: &Query, look: Look) -> Result<Self, LinkError> {
        let is_young = look == Look::Young;
        let range = parse_range(query, is_young)?;
        let computer_guesses = query.parse_keyword("guesser", GUESSER)?;
        let settings = Self {
            range,
            computer_guesses,
            is_traced: query.parse_keyword("trace", TRACE)? && computer_guesses,
            tracking: query.parse_keyword("range", RANGE)?,
            host: query.parse_keyword("host", HOST)?,
        };
        // The computer's questions must be read.
        if is_young && computer_guesses {
            return Err(LinkError::new("look", Problem::Conflicts(&["guesser"])));
        }
        Ok(settings)
    }

    fn path(&self) -> &'static str {
        PATH
    }

    fn to_query(&self) -> Query {
        let mut query = Query::default();
        match self.range {
            SecretRange::Level(level) => query.push_number("level", Some(level as i64)),
            SecretRange::Custom(range) => {
                query.push_number("from", Some(range.from()));
                query.push_number("to", Some(range.to()));
            }
        }
        query.push_keyword("range", RANGE, self.tracking);
        query.push_keyword("host", HOST, self.host);
        query.push_keyword("guesser", GUESSER, self.computer_guesses);
        query.push_keyword("trace", TRACE, self.is_traced);
        query
    }

    fn get_puzzle_source(&self) -> PuzzleSource {
        if self.computer_guesses { PuzzleSource::Link } else { PuzzleSource::Seed }
    }

    fn has_young_look(_path: &str) -> bool {
        true
    }
}

fn parse_range(query: &Query, is_young: bool) -> Result<SecretRange, LinkError> {
    let parse_bound = |name| query.parse_number(name, LOWEST, HIGHEST);
    let range = match (query.parse_number("level", 0, 3)?, parse_bound("from")?, parse_bound("to")?)
    {
        (level, None, None) if level.is_some() || !is_young => {
            SecretRange::Level(Level::ALL[level.unwrap_or(0) as usize])
        }
        (Some(_), ..) => return Err(LinkError::new("level", Problem::Conflicts(&["from", "to"]))),
        (None, from, to) => {
            let (min, max) = (from.unwrap_or(1), to.unwrap_or(if is_young { 10 } else { 100 }));
            SecretRange::Custom(Range::new(min, max).map_err(|_| match from {
                Some(_) => LinkError::new("from", Problem::NotBelow("to", max)),
                None => LinkError::new("to", Problem::NotAbove("from", min)),
            })?)
        }
    };
    let fits_young_look = matches!(range, SecretRange::Custom(range)
        if YOUNG_NUMBERS.contains(&range.from()) && YOUNG_NUMBERS.contains(&range.to()));
    if is_young && !fits_young_look {
        return Err(LinkError::new("look", Problem::TooBigForYoung(*YOUNG_NUMBERS.end())));
    }
    Ok(range)
}

fn format_daily_route(date: &str) -> String {
    format!("{PATH}?level={}&seed={date}", SeededRng::new(date, PATH).below(3))
}
