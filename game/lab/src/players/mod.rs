//! The simulated players.

mod candidates;
mod habit;
mod lookahead;
mod names;
mod planner;
mod policy;
mod scoring;
mod style;

pub use names::Policy;
pub use policy::{Player, play_on, play_out, record};
pub(crate) use scoring::{PlayScorer, Worths};
