//! The browser. It is plain Rust that trades messages with the page, whose script does what only a script can.

mod crew;
mod intake;
pub mod messages;
mod store;
mod tab;

pub use store::SITES_GAME;
pub use tab::Browser;
