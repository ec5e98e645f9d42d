//! The trait that each game implements in this crate.

use super::error::LinkError;
use super::query::Query;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Line,
    /// For children who cannot read yet.
    Young,
}

/// What determines the puzzle that a link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    /// The link specifies it completely.
    Link,
    Seed,
    /// The seed, and the player's choices while it is dealt.
    SeedAndPicks,
}

/// A daily puzzle. Formatting its route needs no solver or word list.
#[derive(Debug)]
pub struct Daily {
    /// The path of its route, which also names its random stream and its record.
    pub path: &'static str,
    pub(crate) format_route: fn(date: &str) -> String,
}

impl Daily {
    /// The canonical route of the puzzle on a `date` such as `2026-03-09`.
    pub fn format_route(&self, date: &str) -> String {
        (self.format_route)(date)
    }
}

/// The settings that one game adds to a [`GameLink`](super::GameLink).
pub trait GameSettings: Clone + Eq + Send + Sync + 'static {
    /// The paths that the game owns. It is plain data, so reading it links none of the game's code.
    const PATHS: &[&str];
    /// At most one for each path.
    const DAILIES: &[Daily] = &[];
    /// Each value of a record's `moves` field that shows only automatic setup, and no input.
    const SETUP_MOVES: &[&str] = &[];

    /// `path` is one of [`Self::PATHS`].
    ///
    /// # Errors
    ///
    /// Names the first setting that is invalid, alone or in combination with the others.
    fn parse(path: &str, query: &Query, look: Look) -> Result<Self, LinkError>;

    fn path(&self) -> &'static str;

    /// The canonical form. Storage keys contain it, so it must never change.
    fn to_query(&self) -> Query;

    /// As [`Self::to_query`], with every preset expanded, for a settings form to edit.
    fn to_editable_query(&self) -> Query {
        self.to_query()
    }

    fn get_puzzle_source(&self) -> PuzzleSource;

    /// Whether `path` accepts the `look` setting.
    fn has_young_look(_path: &str) -> bool {
        false
    }

    /// The clock of `path` when the link sets none, in seconds.
    fn get_default_clock(_path: &str) -> Option<u32> {
        None
    }

    /// Whether playing or marking it needs the word list.
    fn needs_dictionary(&self) -> bool {
        false
    }

    /// A marked round has exactly one student in it, so that the mark is theirs.
    ///
    /// # Errors
    ///
    /// Names the setting that makes it unsuitable as a round of an activity.
    fn check_round(&self) -> Result<(), LinkError> {
        Ok(())
    }

    /// Settings for a different puzzle of the same kind, where removing the seed is not enough.
    /// They are for a visit that earns no credit, and so must reveal no answer.
    fn create_substitute(&self, _look: Look) -> Self {
        self.clone()
    }
}
