//! Content in a designer's words: names, labels, and one sentence for what each thing does.

mod amounts;
mod builds;
pub mod changes;
mod definitions;
mod events;
pub mod formulas;
mod goals;
pub mod happenings;
mod intentions;
pub mod labels;
pub mod offers;
mod problems;
pub mod reasons;
mod scripts;
mod steps;
mod teller;

pub use amounts::Amounts;
pub use events::arithmetic;
pub use problems::quoted;
pub use scripts::Block;
pub use steps::stacked;
pub use teller::{Target, Teller, all_of, any_of, capitalised};
