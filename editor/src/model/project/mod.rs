//! One open project: its state, and the commands that change it.

mod analysis;
mod art;
mod baseline;
mod changes;
mod commands;
mod exchange;
mod files;
mod marks;
mod playtests;
mod runs;
mod state;
mod tester;

pub use marks::Marks;
pub use runs::RUNS;
pub use state::{Opening, Project};
