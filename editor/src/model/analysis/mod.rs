//! What the editor has worked out in the background: each is a task, with its question and its answer.

mod builds;
mod campaign;
mod changes;
mod expectations;
mod fight;
mod playtests;
mod suggestions;
mod tuning;
pub mod worker;

pub use builds::ComparisonOfBuilds;
pub use campaign::{CampaignRuns, DrawnCurve, ReviewOfCampaign};
pub use changes::{Comparison, Earlier, Effect, Effects, EffectsOfChanges, MOST_TRIED_ALONE, OneChange, Version};
pub use expectations::{Expectations, Unmet};
pub use fight::{ArrivingParties, HeatMap, ReviewOfFight, WinRate, WinningLine};
pub use playtests::{Fitting, TestersFiles};
pub use suggestions::Suggestions;
pub use tuning::{Trace, TunableNumber, Tuning, tunable_numbers};
pub use worker::{RateBefore, RunsBefore};
