//! What can be done on an encounter's board. Whether a unit fits somewhere is always the compiler's word.

mod command;
mod edits;
mod formations;
mod room;
mod state;
mod templates;
mod waves;

pub use command::{BoardCommand, Carried, Landing, Spot};
pub use edits::is_standing;
pub use room::usual_size;
pub use state::{Board, Done, Fault, Trial, encounter};
pub use templates::{Template, able};
pub use waves::{timed_waves, with_wave_turn};
