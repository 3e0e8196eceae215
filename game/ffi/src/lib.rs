//! The runtime for C. Plays, events, state and saves cross as UTF-8 JSON, in the shapes of the command line. A drill's
//! tick, which comes sixty times a second, crosses as plain structs.
//!
//! A call that fails gives NULL or false, and `hg_last_error` says why. No panic crosses.

pub mod battle;
pub mod boundary;
pub mod drill;
pub mod drill_types;
mod fight;
pub mod pack;
pub mod play_log;
pub mod progress;
pub mod replies;
pub mod run;
