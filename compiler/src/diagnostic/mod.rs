//! Problems, the places that they are at, and the words that they are told in.

pub mod at;
pub mod finding;
pub mod key;
pub mod nearest;
pub mod pointer;
pub mod problem;
pub mod wording;
