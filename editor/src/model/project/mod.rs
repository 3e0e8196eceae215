//! One open project: its state, and the commands that change it.

mod commands;
mod exchange;
mod files;
mod marks;
mod runs;
mod state;
mod studying;

pub use marks::Marks;
pub use runs::RUNS;
pub use state::{Opening, Project};
