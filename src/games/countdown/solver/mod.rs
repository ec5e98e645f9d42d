//! The solver, which shows the solutions for any tiles or letters as they are typed.

mod screen;
mod target_map;

pub use screen::render_solver_route;
