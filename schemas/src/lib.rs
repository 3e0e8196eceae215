//! What halfgrid's tools agree on: the content types, the rules, grid geometry, exact numbers, the JSON Schemas and
//! the pack format.

#[macro_use]
mod declare;

mod code;
pub mod content;
mod damage;
mod grid;
mod num;
mod own_name;
#[doc(hidden)]
pub mod pack;
mod rules;
pub mod schema;
mod stat;
mod table;

pub use code::Code;
pub use damage::{Arithmetic, soul_period};
pub use grid::{Cell, Footprint, Side, Size};
pub use num::Num;
pub use own_name::OwnName;
pub use pack::PackError;
pub use rules::*;
pub use stat::Stat;
pub use table::{Body, Table};

/// The newest format of content that this version reads. Packs and saves are in it too, where it is enough for them.
pub const FORMAT: u32 = 1;

/// The newest format of packs and saves that this version reads. Format 2 adds parties, waves, phases and campaigns,
/// and format 3 builds, decks, goals, the stages that a run has known, and mods' own names for placements.
pub const RUNTIME_FORMAT: u32 = 3;
