//! The root component, routing, and the screens that belong to no game or teacher.

mod about;
mod contexts;
mod home;
mod invalid_link;
mod root;
mod router;
mod settings;
mod today;

pub use self::root::App;
