//! Looks for plays that win, and for changes that give a win rate.

mod cliff;
pub mod fit;
mod solve;
pub mod suggest;
mod tune;

pub use cliff::{Cliff, Curve, Sample};
pub use solve::{Solution, solve};
pub use tune::{Tuned, tune};
