//! One game in progress, with no screen and no browser.
//!
//! A [`Session`] owns the log, the clock, undo and the hint count, and knows its game only through
//! the [`Game`] trait. Each press arrives as an [`Input`]. One that changes the game becomes a
//! [`Command`] and joins the log, and the returned [`SessionEvent`]s say what to announce. The
//! game, its hints and its clock are all a fold of the log, so any prefix of it is a game too.
//! [`games`] has an example.
//!
//! [`FreePlay`] stores a session that was opened by its own link. It reaches time, storage and
//! entropy through a [`Device`].

pub mod attempt_keys;
pub mod daily;
pub mod erasure;
pub mod games;
pub mod preferences;
pub mod records;
pub mod replay;
pub mod saved_games;

mod any_value;
mod command;
mod device;
mod erased_game;
mod error;
mod event;
mod free_play;
mod game;
mod input;
mod intent;
mod session;
mod shared_game;
mod state;
mod stopwatch;
mod synchronizer;

pub use any_value::AnyValue;
pub use command::{Command, ParseUpdateError, TimerAction, Update};
pub use device::{Device, ErasureScope, InputContext, Warning};
pub use error::{CommandError, DictionaryNotLoaded, MoveError, ResumeError};
pub use event::SessionEvent;
pub use free_play::{Arrival, FreePlay};
pub use game::{Game, GameUi, GameView};
pub use input::{Input, Timer, UiInput};
pub use intent::{Actor, Intent, MoveEffect};
pub use session::{HintOffer, Session, SessionFactory};
pub use state::{Clock, Purpose, SessionState, UiState};
pub use stopwatch::Stopwatch;
pub use synchronizer::{ExternalChange, RecordSynchronizer};
