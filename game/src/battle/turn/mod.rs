//! A turn: who acts when, what they do, who joins, and when the battle ends.

mod actions;
mod deck;
mod ending;
mod intents;
mod order;
mod setup;
mod waves;

pub use actions::period;
pub use waves::WaveView;
