//! Definitions as the cells of a spreadsheet: what each shows, and what typing or pasting into it changes.

mod cells;
mod layout;
pub mod tsv;

pub use cells::{Entry, Shown};
pub use layout::{Column, Row, Sheet, Subject};
