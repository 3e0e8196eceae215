//! What is made from checked content: packs, one flat file, and the zip of a mod.

pub mod build;
pub mod flatten;
pub mod schemas;
pub mod shipping;
