//! The teacher's tools, driven through real sessions on a fake device.

mod board;
mod coach;
mod countdown_spelling;
mod drafts;
mod findings;
mod forging;
mod frozen;
mod helpers;
mod importing;
mod markbook;
mod marking;
mod persistence;
mod race_sums;
mod race_tasks;
mod replays;
mod whole_class;
