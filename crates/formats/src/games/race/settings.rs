use on_target_engine::race::{Ask, Challenge, Game, Rules};
use on_target_engine::{ByColour, Colour, Strength};

use super::daily::generate_daily_rules;
use super::problem::RaceProblem;
use super::rules::{format_rules, parse_rules};
use crate::link::{
    Daily, GameLink, GameSettings, Keywords, LinkError, Look, Problem, PuzzleSource, Query,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceSettings {
    pub rules: Rules,
    /// If `None`, Blue starts unless the student chooses otherwise.
    pub first: Option<Colour>,
    pub players: ByColour<Player>,
    pub show_total: bool,
    /// The question that each person is asked on their turn.
    pub ask: Option<Ask>,
    pub mode: RaceMode,
}

/// The `task` setting: playing a race, or one of the tasks about races.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceMode {
    Play,
    First,
    Prove,
    Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Strength),
}

const PATH: &str = "race";
const HUMAN: (&str, Player) = ("human", Player::Human);
const EASY: (&str, Player) = ("easy", Player::Computer(Strength::Easy));
const MEDIUM: (&str, Player) = ("medium", Player::Computer(Strength::Medium));
const PERFECT: (&str, Player) = ("perfect", Player::Computer(Strength::Hard));
const BLUE: &Keywords<Player> = &[HUMAN, EASY, MEDIUM, PERFECT];
const RED: &Keywords<Player> = &[MEDIUM, HUMAN, EASY, PERFECT];
const FIRST: &Keywords<Colour> = &[("blue", Colour::Blue), ("red", Colour::Red)];
const TOTAL: &Keywords<bool> = &[("show", true), ("hide", false)];
const ASK: &Keywords<Option<Ask>> =
    &[("none", None), ("total", Some(Ask::Total)), ("left", Some(Ask::Left))];
const TASK: &Keywords<RaceMode> = &[
    ("play", RaceMode::Play),
    ("first", RaceMode::First),
    ("prove", RaceMode::Prove),
    ("rule", RaceMode::Rule),
];

impl RaceSettings {
    /// The one person in a race against the computer.
    pub fn get_student(&self) -> Option<Colour> {
        let is_only_human =
            |&colour: &Colour| self.is_human(colour) && !self.is_human(colour.other());
        Colour::BOTH.into_iter().find(is_only_human)
    }

    pub fn has_two_humans(&self) -> bool {
        Colour::BOTH.iter().all(|&colour| self.is_human(colour))
    }

    pub fn is_human(&self, colour: Colour) -> bool {
        self.players[colour] == Player::Human
    }

    /// The player whose hand is nearest, and whom the screen addresses.
    pub fn get_viewer(&self) -> Colour {
        self.get_student().unwrap_or(Colour::Blue)
    }

    /// Two people alternate as the starter. Against the computer the default applies again.
    pub fn get_rematch_starter(&self, previous: &Game) -> Colour {
        let default = self.first.unwrap_or(Colour::Blue);
        if self.has_two_humans() { previous.first().other() } else { default }
    }

    fn append_player_settings(&self, mut query: Query) -> Query {
        query.push_optional_keyword("first", FIRST, self.first);
        query.push_keyword("blue", BLUE, self.players.blue);
        query.push_keyword("red", RED, self.players.red);
        query.push_keyword("total", TOTAL, self.show_total);
        query.push_keyword("ask", ASK, self.ask);
        query.push_keyword("task", TASK, self.mode);
        query
    }

    fn has_winning_plan(&self) -> bool {
        let viewer = self.get_viewer();
        self.rules.total_decides() && Game::new(self.rules, viewer).winning_plan(viewer).is_some()
    }
}

impl GameSettings for RaceSettings {
    const PATHS: &[&str] = &[PATH];
    const DAILIES: &[Daily] = &[Daily { path: PATH, format_route: format_daily_route }];
    const SETUP_MOVES: &[&str] = &["blue", "red"];

    fn parse(_path: &str, query: &Query, look: Look) -> Result<Self, LinkError> {
        let settings = Self {
            rules: parse_rules(query)?,
            first: query.parse_optional_keyword("first", FIRST)?,
            players: ByColour {
                blue: query.parse_keyword("blue", BLUE)?,
                red: query.parse_keyword("red", RED)?,
            },
            show_total: query.parse_keyword("total", TOTAL)?,
            ask: query.parse_keyword("ask", ASK)?,
            mode: query.parse_keyword("task", TASK)?,
        };
        let create_conflict = |setting| LinkError::new(setting, Problem::Conflicts(&["task"]));
        match settings.mode {
            RaceMode::Play => Ok(settings),
            _ if settings.ask.is_some() => Err(create_conflict("ask")),
            RaceMode::Prove if !settings.has_winning_plan() => {
                Err(LinkError::from_game("task", RaceProblem::NothingToProve))
            }
            // A task must be read.
            _ if look == Look::Young => Err(create_conflict("look")),
            RaceMode::First | RaceMode::Prove | RaceMode::Rule => Ok(settings),
        }
    }

    fn path(&self) -> &'static str {
        PATH
    }

    fn to_query(&self) -> Query {
        let Some(challenge) = Challenge::with_setup(&self.rules) else {
            return self.to_editable_query();
        };
        let mut query = Query::default();
        query.push("challenge", challenge.id);
        self.append_player_settings(query)
    }

    fn to_editable_query(&self) -> Query {
        self.append_player_settings(format_rules(&self.rules))
    }

    fn get_puzzle_source(&self) -> PuzzleSource {
        if self.mode == RaceMode::First { PuzzleSource::Seed } else { PuzzleSource::Link }
    }

    fn has_young_look(_path: &str) -> bool {
        true
    }

    fn check_round(&self) -> Result<(), LinkError> {
        match self.get_student() {
            Some(_) => Ok(()),
            None => Err(LinkError::from_game("red", RaceProblem::NotOneStudent)),
        }
    }

    /// Moving the target by one moves every stepping stone. If neither adjacent target is valid,
    /// the settings are unchanged.
    fn create_substitute(&self, look: Look) -> Self {
        if self.mode == RaceMode::First {
            return *self;
        }
        let parse_with_target = |target: i64| {
            let mut query = self.to_editable_query();
            query.set("target", &target.to_string());
            Self::parse(PATH, &query, look).ok()
        };
        let target = i64::from(self.rules.target);
        [target + 1, target - 1].into_iter().find_map(parse_with_target).unwrap_or(*self)
    }
}

fn format_daily_route(date: &str) -> String {
    let Some(rules) = generate_daily_rules(date) else { return PATH.into() };
    let settings = RaceSettings {
        rules,
        first: None,
        players: ByColour { blue: HUMAN.1, red: PERFECT.1 },
        show_total: true,
        ask: None,
        mode: RaceMode::Play,
    };
    GameLink::new(settings).with_seed(Some(date.into())).to_string()
}
