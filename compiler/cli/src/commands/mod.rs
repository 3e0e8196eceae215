//! One file for each command.

pub mod balance;
pub mod battles;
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
pub mod merge_file;
pub mod new;
pub mod package;
mod party;
pub mod play;
pub mod playtest;
pub mod rename;
pub mod schema;
pub mod sim;
pub mod solve;
pub mod test;
pub mod tune;
pub mod unlocks;
