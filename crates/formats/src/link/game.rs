use std::any::Any;
use std::fmt;
use std::sync::Arc;

use on_target_engine::SeededRng;

use super::display::DisplayOverrides;
use super::error::{LinkError, Problem};
use super::parameter::Keywords;
use super::query::Query;
use super::settings::{Daily, GameSettings, Look, PuzzleSource};

pub const MAX_CLOCK_SECONDS: u32 = 3600;
/// The meaning of `clock=on`.
const STANDARD_CLOCK_SECONDS: u32 = 30;

const HINTS: &Keywords<bool> = &[("on", true), ("off", false)];
const LOOK: &Keywords<Look> = &[("line", Look::Line), ("young", Look::Young)];

/// One game, as a link describes it. Its methods reach only that game's code.
#[derive(Clone)]
pub struct GameLink {
    settings: Arc<dyn DynSettings>,
    pub seed: Option<String>,
    pub hints: bool,
    /// In seconds.
    pub clock: Option<u32>,
    pub look: Look,
    pub display: DisplayOverrides,
}

/// A short seed derived from another, so that a whole class gets the same sequence of puzzles.
pub fn derive_next_seed(seed: &str) -> String {
    // No vowels, so that it spells nothing, and no characters that look alike.
    let (alphabet, mut rng) = (b"bcdghjmnpqrtvw23479", SeededRng::new(seed, "next seed"));
    (0..8).filter_map(|_| rng.pick(alphabet).copied().map(char::from)).collect()
}

impl GameLink {
    /// With the default of every common setting.
    pub fn new<S: GameSettings>(settings: S) -> Self {
        Self {
            clock: S::get_default_clock(settings.path()),
            settings: Arc::new(settings),
            seed: None,
            hints: true,
            look: Look::Line,
            display: DisplayOverrides::default(),
        }
    }

    /// Parses a link of the game `S`. `None` if `S` does not own `path`.
    pub fn parse_as<S: GameSettings>(path: &str, query: &Query) -> Result<Option<Self>, LinkError> {
        S::PATHS.contains(&path).then(|| parse_link::<S>(path, query)).transpose()
    }

    /// Parses `query` as another link with this path.
    pub fn with_query(&self, query: &Query) -> Result<Self, LinkError> {
        self.settings.parse_link(query)
    }

    /// The game's own settings, if they have the type `S`.
    pub fn settings<S: GameSettings>(&self) -> Option<&S> {
        (&*self.settings as &dyn Any).downcast_ref()
    }

    pub fn with_settings<S: GameSettings>(&self, settings: S) -> Self {
        Self { settings: Arc::new(settings), ..self.clone() }
    }

    pub fn with_seed(&self, seed: Option<String>) -> Self {
        Self { seed, ..self.clone() }
    }

    pub fn with_clock(&self, clock: Option<u32>) -> Self {
        Self { clock, ..self.clone() }
    }

    pub fn path(&self) -> &'static str {
        self.settings.path()
    }

    pub fn to_query(&self) -> Query {
        self.append_common_settings(self.settings.to_query())
    }

    /// As [`Self::to_query`], with every preset expanded, for a settings form to edit.
    pub fn to_editable_query(&self) -> Query {
        self.append_common_settings(self.settings.to_editable_query())
    }

    pub fn get_puzzle_source(&self) -> PuzzleSource {
        self.settings.get_puzzle_source()
    }

    /// Whether playing or marking it needs the word list.
    pub fn needs_dictionary(&self) -> bool {
        self.settings.needs_dictionary()
    }

    pub fn is_young(&self) -> bool {
        self.look == Look::Young
    }

    /// Whether `other` is the same game with the same game settings. Common settings are ignored.
    pub fn has_same_settings(&self, other: &Self) -> bool {
        self.settings.is_equal(&*other.settings)
    }

    /// Whether `other` differs in nothing but its seed, clock and display overrides.
    pub fn has_same_rules(&self, other: &Self) -> bool {
        self.has_same_settings(other) && (self.hints, self.look) == (other.hints, other.look)
    }

    /// The daily puzzle that has this link's path.
    pub(crate) fn get_daily(&self) -> Option<&'static Daily> {
        self.settings.get_dailies().iter().find(|daily| daily.path == self.path())
    }

    fn append_common_settings(&self, mut query: Query) -> Query {
        query.push_keyword("hints", HINTS, self.hints);
        if self.clock != self.settings.get_default_clock() {
            query.push("clock", &self.clock.map_or("off".into(), |seconds| seconds.to_string()));
        }
        query.push("seed", self.seed.as_deref().unwrap_or_default());
        query.push_keyword("look", LOOK, self.look);
        self.display.append_to(&mut query);
        query
    }
}

impl PartialEq for GameLink {
    fn eq(&self, other: &Self) -> bool {
        self.has_same_rules(other)
            && (&self.seed, self.clock, self.display) == (&other.seed, other.clock, other.display)
    }
}

impl Eq for GameLink {}

impl fmt::Display for GameLink {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.to_query().format_route(self.path()))
    }
}

impl fmt::Debug for GameLink {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "GameLink({self})")
    }
}

fn parse_link<S: GameSettings>(path: &str, query: &Query) -> Result<GameLink, LinkError> {
    let look =
        if S::has_young_look(path) { query.parse_keyword("look", LOOK)? } else { Look::Line };
    Ok(GameLink {
        settings: Arc::new(S::parse(path, query, look)?),
        clock: parse_clock(query, S::get_default_clock(path))?,
        seed: query.parse_short_text("seed")?,
        hints: query.parse_keyword("hints", HINTS)?,
        look,
        display: DisplayOverrides::parse(query)?,
    })
}

fn parse_clock(query: &Query, default: Option<u32>) -> Result<Option<u32>, LinkError> {
    let Some(text) = query.parse_text("clock")? else { return Ok(default) };
    let number =
        ["seconds", "second", "secs", "sec", "s"].iter().find_map(|unit| text.strip_suffix(unit));
    match number.unwrap_or(&text).trim().parse() {
        _ if text == "off" => Ok(None),
        _ if text == "on" => Ok(Some(STANDARD_CLOCK_SECONDS)),
        Ok(seconds @ 1..=MAX_CLOCK_SECONDS) => Ok(Some(seconds)),
        _ => Err(LinkError::new("clock", Problem::NotAClock)),
    }
}

/// The object-safe part of [`GameSettings`]. Every method here is linked with its game, so those
/// that only an activity needs are dispatched by the registry instead.
trait DynSettings: Any + Send + Sync {
    fn path(&self) -> &'static str;
    fn to_query(&self) -> Query;
    fn to_editable_query(&self) -> Query;
    fn get_puzzle_source(&self) -> PuzzleSource;
    fn get_default_clock(&self) -> Option<u32>;
    fn get_dailies(&self) -> &'static [Daily];
    fn needs_dictionary(&self) -> bool;
    fn parse_link(&self, query: &Query) -> Result<GameLink, LinkError>;
    fn is_equal(&self, other: &dyn Any) -> bool;
}

impl<S: GameSettings> DynSettings for S {
    fn path(&self) -> &'static str {
        GameSettings::path(self)
    }

    fn to_query(&self) -> Query {
        GameSettings::to_query(self)
    }

    fn to_editable_query(&self) -> Query {
        GameSettings::to_editable_query(self)
    }

    fn get_puzzle_source(&self) -> PuzzleSource {
        GameSettings::get_puzzle_source(self)
    }

    fn get_default_clock(&self) -> Option<u32> {
        <S as GameSettings>::get_default_clock(GameSettings::path(self))
    }

    fn get_dailies(&self) -> &'static [Daily] {
        S::DAILIES
    }

    fn needs_dictionary(&self) -> bool {
        GameSettings::needs_dictionary(self)
    }

    fn parse_link(&self, query: &Query) -> Result<GameLink, LinkError> {
        parse_link::<S>(GameSettings::path(self), query)
    }

    fn is_equal(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
