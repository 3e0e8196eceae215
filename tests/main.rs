//! Tests of the whole toolchain: content goes in as text, and comes out as messages, packs and battles.

mod answers;
mod campaigns;
mod causes;
mod characters;
mod charge;
mod checks;
mod cli;
mod git;
mod host;
mod lab;
mod layers;
mod manual;
mod mods;
mod packs;
mod players;
mod properties;
mod reference;
mod released;
mod renames;
mod reports;
mod rig;
mod sheets;
mod three_way;
mod workbooks;
mod writes;
mod zips;
