//! Many battles: simulated players, statistics, solving, tuning, expectations, and the figures of playtests.

pub mod campaign;
mod expect;
mod heat;
pub mod playtest;
mod policy;
mod sim;
mod solve;
mod totals;
mod tune;

pub use expect::check_expectation;
pub use halfgrid_schemas::content::Policy;
pub use heat::{try_win_rate, win_rate};
use policy::play_out;
pub use policy::{play_on, record};
pub use sim::{Plan, simulate};
pub use solve::{Solution, solve};
pub use totals::{Notable, Totals, UnitTotals, interval};
pub use tune::{Tuned, tune};
