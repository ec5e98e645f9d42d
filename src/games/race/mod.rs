//! The race, the tasks about races, and the map of races.
//!
//! The plain race is in the first download. `routes` and `settings` define the lazy chunks.

mod board;
mod card_input;
mod context;
mod events;
mod hand;
mod hint;
mod hint_text;
mod home;
mod link_errors;
mod map;
mod map_link;
mod narration;
mod presenter;
mod prove;
mod question;
mod question_text;
mod replay;
mod review;
mod routes;
mod screen;
mod settings;
mod side_panel;
mod starter_button;
mod sum;
mod tally;
mod tasks;
mod teaching;
mod text;
mod track;
mod track_layout;
mod wording;
mod young;

pub use presenter::RacePresenter;
