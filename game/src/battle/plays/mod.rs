//! What a player does between turns.

mod candidates;
mod cards;
mod check;
mod others;

pub use cards::CardView;
pub use check::CardPlay;
