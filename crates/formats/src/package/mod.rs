//! The files that an activity is exported as, and what each reports to a gradebook.

mod best;
pub mod cmi;
mod export;
mod markup;
mod scorm;
mod sls;
mod zip;

pub use best::BestResult;
pub use export::{Delivery, EmbeddedConfig, Export, parse_start_route};
pub use markup::format_iframe;
pub use sls::{SlsLaunch, compute_sls_max_score};
