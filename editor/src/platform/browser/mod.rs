//! The browser. It is plain Rust that trades messages with the page, whose script does what only a script can.

mod intake;
pub mod messages;
mod store;
mod tab;
mod worker_pool;

pub use store::SITES_GAME;
pub use tab::Browser;
