//! The long studies of a fight: its review, suggestions for it, and the tuning of a number. All run in the background.

mod errands;
mod knobs;
mod state;

pub use errands::{Counsel, Trace, Tuning};
pub(super) use errands::{Reviewing, ReviewingCampaign};
pub use knobs::{Dial, dials};
pub use state::{Studies, StudyCommand};
