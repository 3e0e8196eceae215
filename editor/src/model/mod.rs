//! All that the editor knows and can do, with no window. Whatever a designer does arrives as a [`Command`].

pub mod actions;
pub mod board;
pub mod command;
pub mod dialog;
pub mod document;
pub mod drill;
pub mod edit;
pub mod gesture;
pub mod host;
mod job;
mod keepsake;
mod memo;
pub mod notices;
pub mod number;
pub mod odds;
pub mod place;
pub mod preview;
pub mod project;
mod proposal;
pub mod recent;
mod root;
pub mod search;

pub use command::Command;
pub use root::Model;
