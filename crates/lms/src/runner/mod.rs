//! [`ActivityRunner`], with one module for each group of its methods.

mod delivery;
mod lifecycle;
mod polling;
mod stage;
mod state;
mod students;
mod submission;
mod synchronization;

pub use delivery::SendTimer;
pub use stage::Stage;
pub use state::ActivityRunner;
