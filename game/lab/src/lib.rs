//! Many battles. Each folder imports only those that are declared before it.

mod players;

mod measure;

pub mod review;

mod search;

pub use measure::{
    Estimate, Miss, Notable, Paired, Sampling, Stopped, Sum, Totals, UnitTotals, campaign, effects, heat_map, interval,
    misses, percent,
};
pub use players::{Policy, play_on, record};
pub use review::playtest;
pub use search::{Cliff, Curve, Sample, Solution, Tuned, fit, solve, suggest, tune};
