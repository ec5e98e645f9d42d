use crate::link::{
    Address, DisplayOverrides, GameLink, Keywords, LinkError, MAX_LINK_LENGTH, MAX_TITLE_LENGTH,
    Problem, Query,
};

pub const MAX_ROUNDS: usize = 30;

/// Lossy parsing stops after this many invalid rounds, since rejecting one can take a search of
/// every deal.
const MAX_INVALID_ROUNDS: usize = 5;

const MARKS: &Keywords<bool> = &[("percent", false), ("stars", true)];

/// A teacher's title and rounds. Its link holds all of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Activity {
    pub title: String,
    pub rounds: Vec<GameLink>,
    /// The student sees stars, and no percentages.
    pub has_stars: bool,
    pub display: DisplayOverrides,
}

impl Activity {
    pub fn parse(query: &Query) -> Result<Self, LinkError> {
        let texts = query.get_all("round");
        if texts.len() > MAX_ROUNDS {
            return Err(LinkError::new("round", Problem::TooManyRounds));
        }
        // Validating a round can take a search, so a repeated one is validated once.
        let mut rounds: Vec<GameLink> = Vec::new();
        for (index, text) in texts.iter().enumerate() {
            rounds.push(match texts[..index].iter().position(|other| other == text) {
                Some(earlier_index) => rounds[earlier_index].clone(),
                None => parse_round(text, index + 1)?,
            });
        }
        let activity = Self {
            title: query.get_title(),
            rounds,
            has_stars: query.parse_keyword("marks", MARKS)?,
            display: DisplayOverrides::parse(query)?,
        };
        activity.check_limits().map(|()| activity)
    }

    /// The title and the rounds that are valid and within the limits.
    pub(crate) fn parse_lossy(query: &Query) -> Self {
        let mut activity = Self {
            title: query.get_title(),
            rounds: Vec::new(),
            has_stars: query.parse_keyword("marks", MARKS).unwrap_or(false),
            display: DisplayOverrides::parse(query).unwrap_or_default(),
        };
        if activity.check_limits().is_err() {
            activity.title.clear();
        }
        for (index, text) in query.get_all("round").into_iter().enumerate() {
            let valid_count = activity.rounds.len();
            if valid_count == MAX_ROUNDS || index - valid_count == MAX_INVALID_ROUNDS {
                break;
            }
            activity.rounds.extend(parse_round(text, index + 1));
            if activity.check_limits().is_err() {
                activity.rounds.pop();
            }
        }
        activity
    }

    pub fn check_limits(&self) -> Result<(), LinkError> {
        if self.title.chars().count() > MAX_TITLE_LENGTH {
            Err(LinkError::new("title", Problem::TooLong(MAX_TITLE_LENGTH)))
        } else if self.rounds.len() > MAX_ROUNDS {
            Err(LinkError::new("round", Problem::TooManyRounds))
        } else if self.to_query().format_route("#/activity").len() > MAX_LINK_LENGTH {
            Err(LinkError::new("round", Problem::RoundsTooLong))
        } else {
            Ok(())
        }
    }

    pub fn to_query(&self) -> Query {
        let mut query = Query::default();
        query.push("title", &self.title);
        query.push_keyword("marks", MARKS, self.has_stars);
        self.display.append_to(&mut query);
        self.rounds.iter().for_each(|round| query.push("round", &round.to_string()));
        query
    }

    /// The trimmed title, unless it is empty.
    pub fn get_name(&self) -> Option<&str> {
        Some(self.title.trim()).filter(|title| !title.is_empty())
    }

    /// Different puzzles of the same kinds, for a visit that earns no credit and so must reveal no
    /// answer.
    pub fn with_substitute_rounds(&self) -> Self {
        let rounds = self.rounds.iter().map(GameLink::create_substitute).collect();
        Self { rounds, ..self.clone() }
    }
}

/// `number` counts from 1.
fn parse_round(text: &str, number: usize) -> Result<GameLink, LinkError> {
    let Address { path, query } = Address::split(text);
    let wrap_error = |error| LinkError::new("round", Problem::InRound(number, Box::new(error)));
    let link = GameLink::parse(&path, &query).map_err(wrap_error)?;
    let link = link.ok_or(LinkError::new("round", Problem::RoundIsNoGame(number)))?;
    link.check_round().map_err(wrap_error).map(|()| link)
}
