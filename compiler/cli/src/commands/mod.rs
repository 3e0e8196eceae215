//! One file for each command, or for a few small ones that belong together.

pub mod balance;
mod board;
pub mod build;
pub mod check;
pub mod console;
pub mod diff;
pub mod drill;
pub mod explain;
pub mod new;
pub mod play;
pub mod playtest;
pub mod schema;
pub mod sim;
mod sim_report;
pub mod solve;
pub mod test;
pub mod tidy;
pub mod tune;
pub mod unlocks;
