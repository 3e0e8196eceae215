//! Playtests of charge combat: their logs, and the seven figures that come from them.

mod figures;
mod log;

pub use figures::{Figure, figures};
pub use log::{Log, LogError, Record, read, write};
