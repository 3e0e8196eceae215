//! Columns of a project's own, as someone who writes no schema makes and changes them.

mod kind;
mod plan;

pub use kind::{ColumnKind, empty_schema, is_color};
pub use plan::{Column, ColumnEdit, Effect, Plan, add, columns, plan, schema_of};
