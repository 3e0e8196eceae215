//! Takes a party through a campaign's stages, and adds what it earns to the player's [`Progress`](crate::Progress).
//!
//! Ask a [`Run`] what is [`Next`]. Enter a fight, play it and conclude it, or rest, until the run is cleared or lost.

mod company;
mod migration;
mod outline;
mod run;
mod save;
mod saved_game;
mod stages;

pub use company::Companion;
pub use outline::{Outline, Reward};
pub use run::{Next, Run};
pub use save::{Fought, Save};
pub use saved_game::SavedGame;
