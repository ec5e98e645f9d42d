//! Stored games and attempts, resumed by the path that the app runs.

mod attempts;
mod description;
mod frozen;
mod laws;
mod mutations;
#[path = "../../../formats/tests/links_and_saves/mutator.rs"]
mod mutator;
mod saved_games;
#[path = "../../../formats/tests/links_and_saves/snapshot.rs"]
mod snapshot;
