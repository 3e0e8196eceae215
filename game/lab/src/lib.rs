//! Many battles: simulated players, statistics, solving, tuning, expectations, and the figures of playtests.

pub mod campaign;
mod expect;
mod heat;
mod heat_map;
mod judgement;
mod planner;
pub mod playtest;
mod policy;
mod sim;
mod solve;
mod totals;
mod tune;

pub use expect::check_expectation;
pub use halfgrid_schemas::content::Policy;
pub use heat::{try_win_rate, win_rate};
pub use heat_map::{Estimate, HeatMap};
use policy::play_out;
pub use policy::{play_on, record};
pub use sim::{Plan, simulate};
pub use solve::{Solution, solve};
pub use totals::{Notable, Totals, UnitTotals, interval};
pub use tune::{Tuned, tune};
