//! The class board, for a projector in front of a class that works on paper.

mod answer_panel;
mod answer_text;
mod controls;
mod declarations;
mod large_text;
mod podium;
mod screen;
mod settings;
mod stage;
mod state;
mod teams;

pub use screen::render_board_route;
