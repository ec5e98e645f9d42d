//! What is stored of one game, on a device or in an LMS. `docs/stored-data.md` describes it.

mod game;
mod log;
mod mark;
mod record;

pub use game::{Panel, SavedGame, SavedUi};
pub use log::{Action, Entry, Event, GameMove, MAX_LOG_ENTRIES, split_log};
pub(crate) use mark::{format_mark, parse_mark};
pub use record::{RecordError, compute_fingerprint, decode_record, encode_record};
