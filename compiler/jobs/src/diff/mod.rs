//! What changed between two versions of the content.

mod compare;
mod difference;
mod take_back;

pub use compare::{Changed, changes, earlier};
pub use difference::{Difference, Who};
pub use take_back::take_back;
