//! The tasks about races: choosing an opening, proving a plan, and stating the rule.

mod context;
mod opening;
mod proof;
pub mod replay;
mod rule;
mod rule_verdict;
mod screen;
mod side_panel;
mod wording;

pub use screen::TaskScreen;
