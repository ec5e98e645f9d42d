use on_target_engine::countdown::{Kind, SHOW_SECONDS};

use super::problem::CountdownProblem;
use super::settings::CountdownSettings;
use crate::link::{GameLink, Keywords, LinkError, MAX_TITLE_LENGTH, Problem, Query};
use crate::name::{MAX_NAME_LENGTH, NameError, normalize_name};

pub const MAX_TEAMS: usize = 8;
pub const MAX_BOARD_ROUNDS: u32 = 30;

const KINDS: &Keywords<Kind> =
    &[("numbers", Kind::Numbers), ("letters", Kind::Letters), ("conundrum", Kind::Conundrum)];
const SCORING: &Keywords<bool> = &[("best", false), ("all", true)];
/// Settings of a game's link that the board ignores.
const IGNORED_SETTINGS: [&str; 3] = ["opponent", "look", "hints"];

/// How the class board is set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardLink {
    pub title: String,
    /// The names are all empty if the teams have only their numbers.
    pub teams: Option<Vec<String>>,
    pub rounds: Option<u32>,
    /// Every team scores what its answer is worth, and not only the best.
    pub all_teams_score: bool,
    pub kind: Kind,
    /// The settings of every kind of round, with the clock and the seed.
    deal_settings: Query,
}

impl Default for BoardLink {
    fn default() -> Self {
        let (title, deal_settings) = (String::new(), Query::default());
        Self {
            title,
            teams: None,
            rounds: None,
            all_teams_score: false,
            kind: Kind::Numbers,
            deal_settings,
        }
    }
}

impl BoardLink {
    pub fn parse(query: &Query) -> Result<Self, LinkError> {
        let has_letter_settings = query.get("letters").or(query.get("vowels")).is_some();
        let default_kind = if has_letter_settings { Kind::Letters } else { Kind::Numbers };
        let kind = query.parse_optional_keyword("kind", KINDS)?.unwrap_or(default_kind);
        let mut query = query.clone();
        IGNORED_SETTINGS.iter().for_each(|name| query.remove(name));
        let mut deal_settings = Query::default();
        for kind in [Kind::Numbers, if kind == Kind::Conundrum { kind } else { Kind::Letters }] {
            GameLink::parse_as::<CountdownSettings>(get_path(kind), &query)?
                .inspect(|link| deal_settings.merge(&link.to_query()));
        }
        let title = query.get_title();
        if title.chars().count() > MAX_TITLE_LENGTH {
            return Err(LinkError::new("title", Problem::TooLong(MAX_TITLE_LENGTH)));
        }
        Ok(Self {
            title,
            teams: parse_teams(&query)?,
            rounds: query
                .parse_number("rounds", 1, MAX_BOARD_ROUNDS.into())?
                .map(|rounds| rounds as u32),
            all_teams_score: query.parse_keyword("scoring", SCORING)?,
            kind,
            deal_settings,
        })
    }

    pub fn to_query(&self) -> Query {
        let mut query = Query::default();
        query.push("title", &self.title);
        match self.teams.as_deref() {
            Some(teams) if teams.iter().all(String::is_empty) => {
                query.push_number("teams", Some(teams.len() as i64))
            }
            // A lone name could be taken for a number of teams.
            Some([name]) => query.push("teams", &format!("{name},")),
            teams => query.push("teams", &teams.unwrap_or_default().join(",")),
        }
        query.push_number("rounds", self.rounds.map(i64::from));
        query.push_keyword("scoring", SCORING, self.all_teams_score);
        let has_letter_settings =
            self.deal_settings.get("letters").or(self.deal_settings.get("vowels")).is_some();
        query.push_optional_keyword(
            "kind",
            KINDS,
            (has_letter_settings || self.kind != Kind::Numbers).then_some(self.kind),
        );
        query.merge(&self.deal_settings);
        query
    }

    /// The round that it deals, with no clock or seed.
    pub fn create_game_link(&self) -> Option<GameLink> {
        let link =
            GameLink::parse_as::<CountdownSettings>(get_path(self.kind), &self.deal_settings)
                .ok()??;
        Some(link.with_seed(None).with_clock(None))
    }

    pub fn path(&self) -> &'static str {
        get_path(self.kind)
    }

    pub fn seed(&self) -> Option<&str> {
        self.deal_settings.get("seed")
    }

    pub fn get_clock_seconds(&self) -> u32 {
        self.deal_settings.get("clock").and_then(|clock| clock.parse().ok()).unwrap_or(SHOW_SECONDS)
    }

    pub fn starts_tournament(&self) -> bool {
        self.teams.is_some() || self.rounds.is_some()
    }

    /// For the next puzzle, which is of `kind`. One that the teacher set is used only once.
    pub fn create_next_link(&self, kind: Kind) -> Self {
        let mut next = Self { kind, ..self.clone() };
        if self.kind != Kind::Numbers || kind == Kind::Conundrum {
            next.deal_settings.remove("letters");
        }
        if self.kind == Kind::Numbers {
            ["tiles", "target"].iter().for_each(|name| next.deal_settings.remove(name));
        }
        // No large tiles may have suited the teacher's own target, yet suit no dealt one.
        if Self::parse(&next.to_query()).is_err() {
            ["large", "needs"].iter().for_each(|name| next.deal_settings.remove(name));
        }
        next
    }
}

fn get_path(kind: Kind) -> &'static str {
    KINDS.iter().find(|pair| pair.1 == kind).map_or("", |pair| pair.0)
}

/// Names, or how many teams there are to be.
fn parse_teams(query: &Query) -> Result<Option<Vec<String>>, LinkError> {
    let Some(text) = query.get("teams") else { return Ok(None) };
    if text.trim().parse::<i64>().is_ok() {
        return Ok(query
            .parse_number("teams", 0, MAX_TEAMS as i64)?
            .map(|count| vec![String::new(); count as usize]));
    }
    let mut names = Vec::new();
    for name in text.split([',', '，', '、']) {
        match normalize_name(name) {
            Ok(name) => names.push(name),
            Err(NameError::Empty) => {}
            Err(NameError::TooLong) => {
                return Err(LinkError::from_game(
                    "teams",
                    CountdownProblem::NameTooLong(MAX_NAME_LENGTH),
                ));
            }
        }
    }
    match names.len() {
        ..=MAX_TEAMS => Ok(Some(names)),
        _ => Err(LinkError::from_game("teams", CountdownProblem::TooManyTeams(MAX_TEAMS))),
    }
}
