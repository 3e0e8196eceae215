//! Looks for the smallest changes to one encounter that give it a win rate.

mod mend;
mod search;
mod stock;

pub use mend::Mend;
pub use search::{Advice, Brief, MOST_MENDS, Suggestion, TOLERANCE, suggest};
pub use stock::Stock;
