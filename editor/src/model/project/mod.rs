//! One open project: its state, and the commands that change it.

mod commands;
mod files;
mod state;

pub use state::Project;
