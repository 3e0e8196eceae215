//! One file for each command.

pub mod balance;
mod board;
pub mod build;
pub mod check;
pub mod console;
pub mod diff;
pub mod drill;
pub mod explain;
pub mod export;
pub mod fmt;
pub mod import;
pub mod inspect;
pub mod merge;
pub mod new;
pub mod play;
pub mod playtest;
pub mod rename;
pub mod schema;
pub mod sim;
mod sim_report;
pub mod solve;
pub mod test;
pub mod tune;
pub mod unlocks;
