//! Tests of the runtime as a host game uses it. The rules of battle are in `tests/rules`.

mod campaigns;
mod host;
mod offers;
mod packs;
#[path = "../rig/mod.rs"]
mod rig;
mod updates;
