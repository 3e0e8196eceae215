//! The work that the command line and the editor both do. Each job takes a workspace and gives a typed result, and none
//! prints anything.

pub mod baseline;
pub mod builds;
pub mod destination;
pub mod diff;
pub mod dps;
mod error;
pub mod expectations;
pub mod fix;
pub mod id_constants;
pub mod lineup;
pub mod lookup;
pub mod merge_file;
pub mod own_columns;
pub mod pacing;
pub mod packs;
pub mod parties;
pub mod players;
pub mod playtests;
mod remembered;
pub mod rename;
pub mod replays;
pub mod report;
pub mod reviews;
pub mod runs;
pub mod sheet;
pub mod shifts;
pub mod simulation;
pub mod suggest;
pub mod tune;
pub mod update;

pub use error::JobError;
