//! Why a fight is as it is, and the same for all fights at once.

mod fight;
mod overview;

pub use fight::{inspector, show};
pub use overview::all;
