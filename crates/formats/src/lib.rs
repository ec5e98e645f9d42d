//! Everything that leaves the app and must still open in a later release: links, records,
//! submissions and the teacher's packages. All of it passes through the engine's checked
//! constructors when it is parsed.
//!
//! [`link`], [`save`], [`daily`] and [`lesson`] reach no game. Each game in [`games`] builds on
//! them. The other modules use the registry, and so reach every game.

pub mod activity;
pub mod csv;
pub mod daily;
pub mod envelope;
pub mod games;
pub mod lesson;
pub mod link;
pub mod migrations;
pub mod name;
pub mod package;
pub mod route;
pub mod save;

mod base32_text;
mod checksum;
mod compression;
mod error;

pub use error::{DecodeError, GameError};
