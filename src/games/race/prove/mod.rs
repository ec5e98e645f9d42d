//! Prove it: the student states a plan, and the engine tests it against every reply.

mod panels;
mod plan_editor;
mod verdict_board;
mod verdict_text;

pub use panels::{PlanPanel, VerdictPanel, test_current_plan};
pub use plan_editor::{PlanEditor, create_plan_memo};
pub use verdict_board::{Playback, VerdictBoard};
pub use verdict_text::{describe_verdict, format_plan_rules, format_refutation};
