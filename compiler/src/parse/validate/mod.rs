//! Checks values against the JSON Schemas.

pub mod describe;
pub mod salvage;
