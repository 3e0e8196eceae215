//! What halfgrid's tools agree on: the content types, the rules, grid geometry, exact numbers, the JSON Schemas and
//! the pack format.

#[macro_use]
mod declare;

mod code;
pub mod content;
mod grid;
mod num;
#[doc(hidden)]
pub mod pack;
mod pack_error;
mod rules;
pub mod schema;
mod stat;
mod table;

pub use code::Code;
pub use grid::{Cell, Footprint, Side, Size};
pub use num::Num;
pub use pack_error::PackError;
pub use rules::*;
pub use stat::Stat;
pub use table::{Body, KnownTable, Table};

/// The newest content and pack format that this version reads.
pub const FORMAT: u32 = 1;
