//! One game: its log, and everything that is derived from it. Nothing here names a game.

mod commands;
mod factory;
mod hints;
mod inputs;
mod log;
mod model;
mod timers;

pub(crate) use commands::MAX_REJECTED_LENGTH;
pub use factory::SessionFactory;
pub use hints::HintOffer;
pub use model::Session;
