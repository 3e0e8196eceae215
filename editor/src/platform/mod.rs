//! All that differs between a desktop and a browser.

pub mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod interface;

#[cfg(not(target_family = "wasm"))]
pub use desktop::Desktop;
pub use interface::Platform;
