//! Takes a party through a campaign's stages, and adds what it earns to the player's [`Progress`](crate::Progress).
//!
//! Ask a [`Run`] what is [`Next`]. Enter a fight, play it and conclude it, answer an offer, or rest,
//! until the run is cleared or lost.

mod company;
mod gifts;
mod migration;
mod offers;
mod outline;
mod run;
mod save;
mod saved_game;
mod stages;

pub use crate::error::Closed;
pub use company::Companion;
pub use halfgrid_schemas::content::{Goods, GoodsKind, OfferKind};
pub use offers::{OfferView, OptionView};
pub use outline::{Outline, Reward};
pub use run::{Next, Run};
pub use save::{Fought, Save, Visit};
pub use saved_game::SavedGame;
