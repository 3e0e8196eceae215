//! The open project's text: edits, undo, saving, and changes that arrive from disk.

mod history;
mod outside;
mod text;

pub use text::{Arrivals, Clash, Document, Travelled};
