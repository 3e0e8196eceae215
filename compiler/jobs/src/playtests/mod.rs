//! Reads the files that testers send, and sets what they played beside the simulated players.

mod files;
mod reading;
mod report;

pub use files::{LogFiles, Logs};
pub use reading::Reading;
pub use report::{Playtest, USUAL_LOSSES, keep_player};
