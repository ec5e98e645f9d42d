//! A teacher's data and tools: classes and their results, drafts of activities, and backups.

pub mod backup;
pub mod drafts;
pub mod games;
pub mod pending_writes;
pub mod results;

mod analysis;
mod class_record;
