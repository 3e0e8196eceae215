//! What the editor has worked out in the background: each is a task, with its question and its answer.

mod campaign;
mod expectations;
mod fight;
mod suggestions;
mod tuning;
pub mod worker;

pub use campaign::{CampaignRuns, ReviewOfCampaign};
pub use expectations::{Expectations, Unmet};
pub use fight::{HeatMap, ReviewOfFight, WinRate, WinningLine};
pub use suggestions::Suggestions;
pub use tuning::{Trace, TunableNumber, Tuning, tunable_numbers};
