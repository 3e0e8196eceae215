//! Turns what a designer does in a form, a table or on the board into a proposal for the document.

pub mod board;
pub mod cast;
pub mod deletion;
pub mod edit;
pub mod new_definition;
pub mod new_offer;
pub mod number;
pub mod own_column;
pub mod remedies;
pub mod search;
pub mod table;
pub mod translated;
pub mod variant;
