//! Tests of the whole toolchain: content goes in as text, and comes out as messages, packs and battles.

mod battle;
mod characters;
mod charge;
mod checks;
mod cli;
mod lab;
mod layers;
mod properties;
mod rig;
mod scripts;
mod three_way;
