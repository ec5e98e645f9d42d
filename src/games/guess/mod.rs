//! Guess the Number, in which either the student or the computer guesses.

mod bars;
mod feedback;
mod frame;
mod halving;
mod home;
mod levels;
mod number_grid;
mod presenter;
mod replay;
mod review;
mod screen;
mod settings;
mod stone;
mod teaching;
mod trace;
mod wording;
mod young;

pub use presenter::GuessPresenter;
