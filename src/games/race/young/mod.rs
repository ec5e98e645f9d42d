//! The race for children who cannot read yet.

mod animation;
mod board;
mod counters;
mod pond;
mod pond_layout;

pub use board::YoungBoard;
