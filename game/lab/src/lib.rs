//! Many battles: simulated players, statistics, solving, tuning, expectations, and the figures of playtests.

mod expect;
mod heat;
pub mod playtest;
mod policy;
mod sim;
mod solve;
mod tune;

pub use expect::check_expectation;
pub use halfgrid_schemas::content::Policy;
pub use heat::win_rate;
pub use policy::{play_out, record};
pub use sim::{Notable, Plan, Totals, UnitTotals, simulate};
pub use solve::{Solution, solve};
pub use tune::{Tuned, tune};
