//! Content in a designer's words: names, labels, and one sentence for what each thing does.

mod amounts;
mod definitions;
mod events;
mod formulas;
mod goals;
mod intentions;
pub mod labels;
mod problems;
mod scripts;
mod steps;
mod teller;

pub use amounts::Amounts;
pub use problems::{problem, quoted};
pub use scripts::Block;
pub use teller::{Teller, capitalised, listed};
