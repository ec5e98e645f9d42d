//! Presents finished work of any game: a replay step by step, and an attempt round by round.

pub mod marks;
pub mod recap;
pub mod replay_text;
pub mod replay_viewer;
