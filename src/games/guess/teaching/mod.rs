//! What activities and the teacher's screens need from this game.

mod findings;
mod lessons;
mod presenter;
