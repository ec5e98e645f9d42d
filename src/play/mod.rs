//! What every game's screens are built from. Nothing here names a game.

pub mod demonstration;
pub mod display_overrides;
pub mod free_play;
pub mod game_screen;
pub mod hints;
pub mod home;
pub mod keypad;
pub mod presenter;
pub mod replay_cursor;
pub mod route;
pub mod session;
pub mod settings;
pub mod sharing;
pub mod teaching;
pub mod young;
