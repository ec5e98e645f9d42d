//! The registry: the one file in this crate that lists the games.
//!
//! [`GAME_PATHS`] and [`list_dailies`] are static data. The rest reaches every game, so the
//! first download must not call one.

pub mod countdown;
pub mod guess;
pub mod race;

use self::countdown::{BoardLink, CoachLink, CountdownSheet};
use crate::lesson::Lesson;
use crate::link::{Daily, GameLink, GameSettings, Keywords, LinkError, Query};

/// An array with one element for each game: `$body`, in which `$settings` is its settings type.
macro_rules! map_games {
    ($settings:ident => $body:expr) => {
        map_games!($settings => $body;
            race::RaceSettings,
            guess::GuessSettings,
            countdown::CountdownSettings,
        )
    };
    ($settings:ident => $body:expr; $($game:ty,)+) => {
        [$({
            type $settings = $game;
            $body
        }),+]
    };
}

/// The paths that each game owns.
pub const GAME_PATHS: &[&[&str]] = &map_games!(S => S::PATHS);

/// Each game's daily puzzles.
const DAILIES: &[&[Daily]] = &map_games!(S => S::DAILIES);

/// In order of age.
pub static LESSONS: [Lesson; 9] = [
    race::lessons::SMALL_STEPS,
    race::lessons::NUMBER_BONDS,
    guess::lessons::HALVING,
    race::lessons::STEPPING_STONES,
    countdown::lessons::WORD_BUILDING,
    countdown::lessons::BRACKETS,
    countdown::lessons::ADJUSTING,
    race::lessons::GOT_IT,
    guess::lessons::BINARY_SEARCH,
];

/// Every daily puzzle, in the order of the home screen. It reads only static data.
pub fn list_dailies() -> impl Iterator<Item = &'static Daily> {
    DAILIES.iter().copied().flatten()
}

/// Whether `moves`, from a record of any game, shows no input by a person.
pub(crate) fn is_setup_only(moves: &str) -> bool {
    moves.is_empty() || map_games!(S => S::SETUP_MOVES.contains(&moves)).contains(&true)
}

impl GameLink {
    /// Parses a link of any game. `None` if no game owns `path`.
    pub fn parse(path: &str, query: &Query) -> Result<Option<Self>, LinkError> {
        let results = map_games!(S => Self::parse_as::<S>(path, query));
        results.into_iter().find_map(Result::transpose).transpose()
    }

    /// See [`GameSettings::check_round`].
    pub fn check_round(&self) -> Result<(), LinkError> {
        map_games!(S => self.settings().map_or(Ok(()), S::check_round)).into_iter().collect()
    }

    /// A different puzzle of the same kind, with no seed. See [`GameSettings::create_substitute`].
    pub(crate) fn create_substitute(&self) -> Self {
        let substitutes = map_games!(S => self
            .settings::<S>()
            .map(|settings| self.with_settings(settings.create_substitute(self.look))));
        substitutes.iter().flatten().next().unwrap_or(self).with_seed(None)
    }
}

/// A page that belongs to one game, but is not a [`GameLink`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GamePage {
    /// The map of races.
    Challenges,
    /// The menu of Countdown rounds.
    Countdown,
    Coach(CoachLink),
    Board(BoardLink),
    /// With its settings as they were typed, since the solver explains errors during typing.
    Solver(Query),
}

impl GamePage {
    /// The paths that are suggested for a mistyped one.
    pub(crate) const SUGGESTED_PATHS: &[&str] = &["solver"];

    /// `None` if `path` is not one of these pages.
    pub(crate) fn parse(path: &str, query: &Query) -> Result<Option<Self>, LinkError> {
        Ok(Some(match path {
            "challenges" => Self::Challenges,
            "countdown" => Self::Countdown,
            "coach" => Self::Coach(CoachLink::parse(query)?),
            "board" => Self::Board(BoardLink::parse(query)?),
            "solver" => Self::Solver(countdown::parse_solver_query(query)?),
            _ => return Ok(None),
        }))
    }

    pub(crate) fn to_path_and_query(&self) -> (&'static str, Query) {
        match self {
            Self::Challenges => ("challenges", Query::default()),
            Self::Countdown => ("countdown", Query::default()),
            Self::Coach(link) => ("coach", link.to_query()),
            Self::Board(link) => ("board", link.to_query()),
            Self::Solver(query) => ("solver", query.clone()),
        }
    }
}

/// The kind of puzzle on a worksheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Race,
    Countdown(CountdownSheet),
}

impl Sheet {
    pub(crate) const KEYWORDS: &Keywords<Self> = &[
        ("numbers", Self::Countdown(CountdownSheet::Numbers)),
        ("junior", Self::Countdown(CountdownSheet::Junior)),
        ("letters", Self::Countdown(CountdownSheet::Letters)),
        ("conundrums", Self::Countdown(CountdownSheet::Conundrums)),
        ("race", Self::Race),
        ("brackets", Self::Countdown(CountdownSheet::Brackets)),
    ];

    /// Applies the settings that only one game's sheets have.
    pub(crate) fn apply_options(self, query: &Query) -> Result<Self, LinkError> {
        let sheet = if let Self::Countdown(sheet) = self { Some(sheet) } else { None };
        Ok(CountdownSheet::parse_technique_sheet(sheet, query)?.map_or(self, Self::Countdown))
    }

    pub(crate) fn append_options(self, query: &mut Query) {
        if let Self::Countdown(sheet) = self {
            sheet.append_technique(query);
        }
    }
}
