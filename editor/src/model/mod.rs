//! All that the editor knows and can do, with no window. Whatever a designer does arrives as a [`Command`].
//!
//! Each module imports only those that are declared before it.

mod memo;

pub mod forecast;

pub mod wording;

pub mod notices;

pub mod host;

pub mod document;

pub mod editing;

pub mod tasks;

pub mod playback;

pub mod analysis;

pub mod commands;

pub mod project;

pub mod application;

pub use application::state::Model;
pub use commands::command::Command;
