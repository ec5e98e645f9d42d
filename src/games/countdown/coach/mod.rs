//! The numbers coach's screens.

mod charts;
mod example;
mod history_file;
mod overview;
mod practice;
mod route;
mod summary;
mod topics;

pub use route::render_coach_route;
