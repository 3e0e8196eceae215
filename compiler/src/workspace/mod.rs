//! The public face of the compiler.

pub mod balance;
pub mod editing;
pub mod entry;
pub mod narrowed;
pub mod packages;
pub mod products;
pub mod watcher;
