//! The simulated players.

mod candidates;
mod habit;
mod lookahead;
mod planner;
mod policy;
mod scoring;
mod style;

pub use policy::{Player, play_on, play_out, record};
