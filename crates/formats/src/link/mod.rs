//! The parts of a link that belong to no game. `docs/links.md` lists every setting.
//!
//! One game's link is parsed without reaching any other game:
//!
//! ```
//! use on_target_formats::games::race::RaceSettings;
//! use on_target_formats::link::{Address, GameLink};
//!
//! let address = Address::parse("#/Race/?Cards=1–4&amp;target=23 &utm_source=lms")?;
//! let link = GameLink::parse_as::<RaceSettings>(&address.path, &address.query)?.unwrap();
//! assert_eq!(link.to_string(), "race?challenge=got-it");
//! # Ok::<(), on_target_formats::link::LinkError>(())
//! ```

mod address;
mod display;
mod error;
mod game;
mod language;
mod normalize;
mod parameter;
mod query;
mod settings;

pub use address::{Address, MAX_LINK_LENGTH};
pub use display::DisplayOverrides;
pub use error::{LinkError, Problem};
pub use game::{GameLink, MAX_CLOCK_SECONDS, derive_next_seed};
pub use language::Language;
pub(crate) use parameter::Keywords;
pub use parameter::MAX_TITLE_LENGTH;
pub use query::Query;
pub use settings::{Daily, GameSettings, Look, PuzzleSource};
