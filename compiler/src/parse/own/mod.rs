//! A project's own JSON Schemas: what may be in one, and holding a value to it.

pub mod bundle;
pub mod graph;
pub mod keywords;
pub mod lint;
pub mod schema;
