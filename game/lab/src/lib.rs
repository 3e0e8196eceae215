//! Many battles. Each folder imports only those that are declared before it.

mod players;

mod measure;

pub mod review;

mod search;

pub use halfgrid_schemas::content::Policy;
pub use measure::{
    Estimate, Miss, Notable, Paired, Sampling, Stopped, Sum, Totals, UnitTotals, campaign, effects, heat_map, interval,
    misses, percent,
};
pub use players::{play_on, record};
pub use review::playtest;
pub use search::{Cliff, Curve, Sample, Solution, Tuned, solve, suggest, tune};
