//! What steps and script lines do: damage, buffs, movement, triggers and the routines that they run in.

mod buffs;
mod character;
mod health;
mod known_hits;
mod movement;
mod ops;
mod phases;
mod reactions;
mod scope;
mod script;
mod speech;
mod strike;
mod triggers;

pub use movement::Obstacle;
pub use script::Act;
pub use triggers::blocks_of;
