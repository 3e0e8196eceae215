//! The editor as a whole: opening, making and leaving projects, and its own settings.

mod availability;
pub mod language;
mod new_project;
mod picks;
pub mod recent;
pub mod state;
