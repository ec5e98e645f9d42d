//! Each game's implementation of [`GameResponse`](crate::response::GameResponse).

mod countdown;
mod guess;
mod race;
