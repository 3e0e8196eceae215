//! One form engine, driven by the schema. It draws a value and sends edits; it never changes the value itself.

mod controls;
mod range;
mod rows;
mod script;
mod state;
mod text;

pub use rows::definition;
pub use state::Form;
