//! Tests of the whole toolchain: content goes in as text, and comes out as messages, packs and battles.

mod characters;
mod charge;
mod checks;
mod cli;
mod host;
mod lab;
mod layers;
mod properties;
mod rig;
mod three_way;
