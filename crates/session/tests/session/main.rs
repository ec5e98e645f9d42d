//! Whole sessions, played on a fake device.

mod activities;
mod buzzing;
mod commands;
mod daily;
mod logs;
mod numbers;
mod resuming;
mod stars;
mod tabs;
mod tally;
