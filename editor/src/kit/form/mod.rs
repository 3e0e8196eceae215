//! One form engine, driven by the schema. It draws a value and sends edits; it never changes the value itself.

mod choices;
mod controls;
mod lists;
mod origin;
mod range;
mod rows;
mod state;
mod text;

pub use rows::{Keys, definition, party};
pub use state::Form;
