//! All that the editor knows and can do, with no window. Whatever a designer does arrives as a [`Command`].

pub mod actions;
pub mod board;
pub mod cast;
pub mod command;
pub mod dialog;
pub mod document;
pub mod drill;
pub mod edit;
mod founding;
pub mod fresh;
pub mod gesture;
pub mod heat;
pub mod host;
mod job;
pub mod journey;
mod keepsake;
mod latest;
mod memo;
pub mod notices;
pub mod number;
pub mod odds;
mod picks;
pub mod place;
pub mod preview;
pub mod project;
mod proposal;
pub mod reading;
pub mod recent;
mod root;
pub mod search;
pub mod sheet;
pub mod telling;
pub mod translated;
pub mod verdicts;

pub use command::Command;
pub use root::Model;
