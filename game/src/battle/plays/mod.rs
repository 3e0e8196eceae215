//! What a player does between turns.

mod cards;
mod others;

pub use cards::{CardPlay, CardView};
