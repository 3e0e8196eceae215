//! Changes a campaign's fights until each stage is won as often as it should be.

mod changes;
mod fight;
mod search;
mod slope;

pub use changes::{Changes, Lever, Mending, Scaling};
pub use search::{BATTLES, Pace, Paced, TOLERANCE};
pub use slope::{Slope, passing};
