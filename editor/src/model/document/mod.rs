//! The open project's text, with undo, saving, backups and changes from disk, and where the designer is in it.

pub mod backup;
pub mod gesture;
mod history;
mod outside;
pub mod overview;
pub mod place;
pub mod proposal;
mod text;

pub use text::{Arrivals, Clash, Document, Travelled};
