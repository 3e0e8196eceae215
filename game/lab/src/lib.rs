//! Many battles: simulated players, statistics, reviews, suggestions, solving, tuning, expectations, and the figures of playtests.

mod bench;
pub mod campaign;
mod cliff;
mod estimate;
mod expect;
mod foresight;
mod habit;
mod heat;
mod heat_map;
mod judgement;
mod options;
mod planner;
pub mod playtest;
mod policy;
pub mod review;
mod sim;
mod solve;
pub mod suggest;
mod totals;
mod tune;

pub use bench::{Bench, Stopped};
pub use cliff::{Cliff, Curve, Sample};
pub use estimate::{Estimate, percent};
pub use expect::{Miss, check_expectation, misses};
pub use halfgrid_schemas::content::Policy;
pub use heat::{estimate, try_win_rate, win_rate};
pub use heat_map::HeatMap;
use policy::play_out;
pub use policy::{play_on, record};
pub use sim::{Plan, simulate};
pub use solve::{Solution, solve};
pub use totals::{Notable, Totals, UnitTotals, interval};
pub use tune::{Tuned, tune};
