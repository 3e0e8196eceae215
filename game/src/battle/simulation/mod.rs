//! What only simulated players and studies of a fight need. It is compiled only with the feature `simulation`.

mod lookahead;
mod shift;
mod variants;

pub use shift::Shift;
