//! Every reader of a record in an older format. `docs/stored-data.md` lists them. Nothing writes
//! these formats any more, except that a log which outgrows its limit is compacted to a summary.

mod attempt_date;
pub mod countdown;
mod first_release;
pub mod guess;

pub use attempt_date::fill_missing_date;
pub use first_release::{
    convert_summary_to_log, parse_english_daily_record, parse_finished_attempt, parse_win_counts,
};
