//! Tests of the simulated players, and of what is measured with them.

mod battles;
mod builds;
mod charge;
mod cliffs;
mod errors;
mod fights;
mod goals;
mod players;
mod reviews;
#[path = "../rig/mod.rs"]
mod rig;
