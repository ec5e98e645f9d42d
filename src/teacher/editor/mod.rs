//! The editor of one activity, which is stored both on the device and in the route.

mod distribution;
mod form;
mod rounds;
mod screen;
mod state;

pub use self::screen::Editor;
