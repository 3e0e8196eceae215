//! How a fight or a campaign goes over many seeds. [`Sampling`] plays them, and the rest are questions put to it.

pub mod campaign;
pub mod effects;
mod estimate;
mod expectation;
mod heat_map;
mod journey;
mod paired;
mod run_totals;
mod sampling;
mod totals;
mod worth;

pub use estimate::{Estimate, interval, percent};
pub use expectation::{Miss, misses};
pub use heat_map::heat_map;
pub use paired::Paired;

pub use sampling::{Sampling, Stopped, Sum, hp_share, is_won, side_share};
pub use totals::{Notable, Totals, UnitTotals};
