//! A turn: who acts when, what they do, who joins, and when the battle ends.

mod actions;
mod ending;
mod order;
mod setup;
mod waves;

pub use actions::period;
pub use waves::WaveView;
